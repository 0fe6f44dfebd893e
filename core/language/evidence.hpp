#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/language/key_words.hpp"
#include "core/language/questions.hpp"
#include "core/language/terms.hpp"

// People seldom ask a question in the words of its answer. When no sentence fully answers, the
// store recalls, and the mock quotes, the user's sentences that give the most evidence. Neither
// asserts anything from them, so a poor choice is unhelpful but never false.

namespace memory_lab {

/// Weighs how much a sentence of the user's has to do with one question.
class EvidenceScorer {
 public:
  explicit EvidenceScorer(const Question& question);

  /// The words that show what the question is about.
  [[nodiscard]] Stems telling_words() const;

  /// A sentence has weight only if `clues_in` finds one of these in it.
  [[nodiscard]] Stems clues() const;

  /// Returns a higher number for a likelier answer, and 0 for a sentence that is no answer.
  [[nodiscard]] int weight_of(Terms sentence) const;

 private:
  enum class Role : std::uint8_t {
    /// Many sentences have such a word, as they have "get" and "day".
    general,
    /// The "fruit" of "Which fruit...?", in whose place the answer usually has a narrower word.
    kind,
    specific,
    /// It says who or which one is meant, so an answer must have it.
    required,
  };

  struct AskedWord {
    std::string stem;
    Role role = Role::specific;
    /// The key word that directly follows it, as "rehearsal" follows "choir".
    std::string head;
  };

  [[nodiscard]] bool names_another(const AskedWord& word, Terms sentence) const;
  [[nodiscard]] bool has_expected_answer(Terms sentence, const Stems& own) const;

  const Question& question_;
  std::vector<AskedWord> words_;
  Stems stems_;
};

/// The clue of every sentence that says that something is no longer as it was.
inline constexpr const char* change_clue = "#change";

/// Returns short forms of the key words, and their topics, by which a sentence can be looked up.
Stems clues_in(Terms sentence);

/// Returns the places of up to three of the greatest weights, the greatest first. Of equal weights
/// the later wins. One that is much less than the first is left out.
std::vector<std::size_t> strongest_of(std::span<const int> weights);

}  // namespace memory_lab
