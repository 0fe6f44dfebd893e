#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/short_term/history.hpp"
#include "core/short_term/summary/outline.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// A sentence of the conversation that a summary may quote.
struct Sentence {
  std::size_t turn = 0;
  Role role = Role::user;
  std::string text;
  /// The ids of its words in the index's vocabulary, sorted and without repeats.
  std::vector<std::size_t> words;
  /// Its score before repeated words are taken into account. It is 0 if the sentence has no content
  /// words, and is worth quoting only for the sake of another.
  double base_score = 0;
  /// The places of the sentences without which it would mislead, such as its heading or its
  /// correction.
  std::vector<std::size_t> needs;
  /// If it announces a list, the place of the first item, without which it says nothing.
  std::optional<std::size_t> first_item;
};

/// Every sentence of a conversation, read once and ranked, so that finding the best of them costs
/// the same however long the conversation is. The ranking depends on the turns alone.
class SentenceIndex {
 public:
  /// Takes the start of the conversation, and indexes those of its turns that are new.
  void update(std::span<const Turn> turns);
  [[nodiscard]] std::size_t turns_read() const { return turns_read_; }

  [[nodiscard]] const Sentence& operator[](std::size_t place) const { return sentences_[place]; }

  /// Returns the positions of up to `count` of the best sentences in the turns from `from` up to
  /// `to`, best first.
  [[nodiscard]] std::vector<std::size_t> best(std::size_t from, std::size_t to,
                                              std::size_t count) const;

  /// Returns the base score, lowered for words that the conversation uses often.
  [[nodiscard]] double score(const Sentence& sentence) const;

 private:
  struct Usage {
    /// The number of sentences that use the word. The assistant's sentences count for little,
    /// because they repeat the user's facts.
    double sentences = 0;
    bool is_figure = false;
    bool is_small_talk = false;
    /// The first sentences that use the word. A word with more uses says little about a topic.
    std::vector<std::size_t> first_uses;
  };

  /// Pairs of score and position, so that the newer of two equal sentences ranks higher.
  using Ranking = std::set<std::pair<double, std::size_t>>;

  /// The sentences that state the present value of one slot, oldest first.
  struct Slot {
    std::string value;
    std::vector<std::size_t> places;
    /// The last of them, if it states nothing else.
    std::optional<std::size_t> sole_statement;
  };

  void read_turn(const Message& message);
  void add(Role role, std::string_view text, std::vector<std::size_t> heading);
  /// Ties the sentences from `first` up to `end`, which are a correction, to what they may correct.
  void tie_correction(std::size_t first, std::size_t end);
  /// If the word is rare, adds the places before `end` of the sentences that use it.
  void add_rare_uses(std::size_t word, std::size_t end, std::set<std::size_t>& places) const;
  [[nodiscard]] bool is_specific(std::size_t place) const;
  std::vector<std::size_t> count_words(std::string_view text, Role role);
  /// Returns whether the text states anything, and ties to it the sentences whose values it
  /// replaces.
  bool note_statements(std::string_view text);

  std::size_t turns_read_ = 0;
  std::vector<Sentence> sentences_;
  /// The sentences, ordered by the score that each had when it was added.
  Ranking ranking_;
  std::map<std::string, std::size_t> vocabulary_;
  std::vector<Usage> usage_;
  std::map<std::string, Slot> slots_;
  std::map<Role, Outline> outlines_;
  /// For each speaker, the place at which their last specific turn starts.
  std::map<Role, std::size_t> last_turns_;
};

}  // namespace memory_lab
