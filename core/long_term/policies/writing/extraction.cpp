#include "core/long_term/policies/writing/extraction.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "core/base/text/sentences.hpp"
#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/language/clauses.hpp"
#include "core/language/patterns.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/long_term/policies/writing/worth.hpp"

namespace memory_lab {
namespace {

/// Only this many bytes are read, because a longer message is probably a pasted document.
constexpr std::size_t max_message_bytes = 20'000;
constexpr std::size_t max_memories = 40;

constexpr Pattern request_to_remember =
    "remember (that|this :|:)|(do not forget|keep in mind|note) that";
constexpr Pattern correcting = "actually ,|that (is|'s) (wrong|not right|incorrect)";
constexpr Pattern other_cue = "i prefer|my name is|(always|never) use";
constexpr Pattern hypothetical =
    "suppose|supposing|imagine|pretend|hypothetically|let 's say|role-play|roleplay|say i|"
    "assume|assuming|in (a|an|another) (perfect|ideal|parallel|life)|for (example|instance)";
constexpr Pattern condition = "if|unless|in case|wish|as though";
constexpr Pattern courtesy = "if (that|it|this) (helps|matters)|in case (it|that|you)";

/// Returns the clause together with the terms that lead into it.
Terms whole(const Clause& clause) {
  return {clause.terms.data() - clause.lead.size(), clause.lead.size() + clause.terms.size()};
}

bool is_asserted(const Clause& clause) { return clause.mood == Mood::asserted; }

/// Whether a clause is text for the model to work on, as in "Translate this: I live in Paris".
bool is_quoted(std::span<const Clause> clauses, std::size_t place) {
  if (place == 0) return false;
  const Clause& clause = clauses[place];
  const Clause& before = clauses[place - 1];
  const Terms earlier(before.terms.data(), clause.terms.data());
  if (has_unpaired_quote(earlier)) return true;
  return contains(clause.lead, ":") &&
         (!is_asserted(before) ||
          contains(before.terms, "fix|correct|rewrite|proofread|check|translate|example|sentence"));
}

class Extractor {
 public:
  explicit Extractor(std::string_view message) : message_(message) {}

  std::vector<Memory> run() {
    for (const std::string_view sentence : sentences_in(message_)) {
      const std::vector<Term> terms = terms_in(message_, sentence);
      // After a role play or a supposition begins, nothing in the message counts as a fact.
      if (contains(terms, hypothetical) && !contains(terms, "i (suppose|assume|imagine)")) break;
      if (memories_.size() >= max_memories) break;
      if (contains(terms, condition) && !contains(terms, courtesy) &&
          !contains(terms, request_to_remember)) {
        continue;
      }
      read_sentence(terms);
    }
    return std::move(memories_);
  }

 private:
  void read_sentence(Terms terms) {
    const std::vector<Clause> clauses = clauses_in(terms);
    if (clauses.empty()) return;
    // "His name is Rex" needs the sentence before it.
    const std::size_t start = std::exchange(previous_start_, terms.front().begin);
    const std::size_t from = std::min(start, terms.front().begin);
    const std::string_view text = message_.substr(from, terms.back().end - from);
    const Assertions all = assertions_in(text);

    const std::size_t count_before = memories_.size();
    for (std::size_t place = 0; place < clauses.size() && !is_quoted(clauses, place); ++place) {
      for (const Assertion& one : all) {
        if (from + one.begin != clauses[place].terms.front().begin) continue;
        if (memories_.size() < max_memories && is_worth_keeping(one, whole(clauses[place]))) {
          memories_.push_back({.text = as_own_sentence(text, all, one), .kind = MemoryKind::fact});
        }
      }
    }
    const bool corrects = std::exchange(after_correction_, false);
    if (memories_.size() == count_before) keep_on_cue(terms, clauses, corrects);
  }

  void keep_on_cue(Terms terms, std::span<const Clause> clauses, bool corrects) {
    const auto is_asked = [](const Clause& clause) { return clause.mood == Mood::asked; };
    if (!is_asserted(clauses.front()) || std::ranges::any_of(clauses, is_asked)) return;
    Terms kept = terms.subspan(position_of(terms, request_to_remember));
    const bool recollects = contains(terms, "(i|you|not) (remember|note)") &&
                            !contains(terms, "(can|could|will|would) you");
    if (!skip(kept, request_to_remember) || recollects) {
      kept = terms;
      skip(kept, "(no|oh|wait|sorry) ,");
      corrects = skip(kept, correcting) || corrects;
      if (!corrects && !contains(terms, other_cue)) return;
      while (!kept.empty() && !is_word(kept[0])) kept = kept.subspan(1);
      after_correction_ = kept.empty();
      if (corrects && starts_with(kept, "never mind|forget|let|i (think|need|want)")) return;
    }
    skip_last(kept, "?");
    if (kept.empty()) return;
    const std::string_view words = source_text(message_, kept);
    if (content_words(words).size() > 1) memories_.push_back({.text = std::string(words)});
  }

  std::string_view message_;
  std::vector<Memory> memories_;
  std::size_t previous_start_ = std::string_view::npos;
  /// The last sentence was a bare "That's wrong."
  bool after_correction_ = false;
};

}  // namespace

std::vector<Memory> extract(std::string_view message) {
  return Extractor(clip_bytes(message, max_message_bytes)).run();
}

bool asserts_anything(std::string_view message) {
  message = clip_bytes(message, max_message_bytes);
  return std::ranges::any_of(sentences_in(message), [&](std::string_view sentence) {
    const std::vector<Term> terms = terms_in(message, sentence);
    return std::ranges::any_of(clauses_in(terms), is_asserted);
  });
}

}  // namespace memory_lab
