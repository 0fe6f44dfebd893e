#include "core/language/placement.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/language/clauses.hpp"
#include "core/language/key_words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/statements.hpp"
#include "core/language/values.hpp"
#include "core/language/voice.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr Pattern preposition = "in|on|at|from|to|for|with";

/// Finds the places in a message that a replacement could take. Each is a view into the message.
class Places {
 public:
  using List = std::vector<std::string_view>;

  explicit Places(std::string_view message) : message_(message) {
    for (const std::string_view sentence : own_sentences(message)) {
      sentences_.push_back(terms_in(message, sentence));
      for (const Clause& clause : clauses_in(sentences_.back())) {
        const Terms words = without_trailing_fillers(clause.terms);
        if (clause.mood == Mood::asserted && !words.empty()) clauses_.push_back(words);
      }
    }
  }

  /// Finds the runs of `size` terms that pass the test.
  template <typename Test>
  [[nodiscard]] List runs(std::size_t size, Test test) const {
    List found;
    for (const Terms clause : clauses_) {
      for (std::size_t at = 0; at + size <= clause.size(); ++at) {
        const Terms run = clause.subspan(at, size);
        if (test(run)) found.push_back(source_text(message_, run));
      }
    }
    return found;
  }

  /// Finds the dates, numbers, colours or proper nouns. Neighbours of one sort make one place.
  [[nodiscard]] List of_sort(ValueSort sort) const {
    List found;
    for (const Terms clause : clauses_) {
      for (std::size_t at = 0; at < clause.size(); ++at) {
        std::size_t end = at;
        while (end < clause.size() && belongs(clause, end, sort)) ++end;
        if (end > at) found.push_back(source_text(message_, clause.subspan(at, end - at)));
        at = end;
      }
    }
    return found;
  }

  /// Finds the phrases that start with this preposition. Each ends at the next one.
  [[nodiscard]] List phrases_after(const Term& word) const {
    List found;
    for (const Terms clause : clauses_) {
      for (std::size_t at = 0; at + 1 < clause.size(); ++at) {
        if (clause[at].folded != word.folded) continue;
        const std::size_t size = 1 + position_of(clause.subspan(at + 1), preposition);
        found.push_back(source_text(message_, clause.subspan(at, size)));
      }
    }
    return found;
  }

  /// Finds the stated values that are not numbers or dates.
  [[nodiscard]] List worded_values() const {
    List found;
    for (const Statement& statement : statements_in(message_)) {
      const std::vector<Term> value = terms_in(statement.value, statement.value);
      if (sort_of(value) < ValueSort::colour) continue;
      found.push_back(message_.substr(statement.value_begin, statement.value.size()));
    }
    return found;
  }

 private:
  static bool belongs(Terms clause, std::size_t at, ValueSort sort) {
    const Terms word = clause.subspan(at, 1);
    if (!is_word(word[0])) return false;
    // The "May" and the "9" of "May 9" are one date.
    const auto is_date = [&](std::size_t first) {
      if (first + 2 > clause.size()) return false;
      const Terms pair = clause.subspan(first, 2);
      const bool has_number = is_number(pair[0]) != is_number(pair[1]);
      return has_number &&
             (contains(pair, word_classes::month) || contains(pair, "april|may|june"));
    };
    if (is_date(at) || (at > 0 && is_date(at - 1))) return sort == ValueSort::day;
    const bool opens_clause = at == 0 || word[0].folded == "i";
    return sort_of(word) == sort && !(sort == ValueSort::proper_noun && opens_clause);
  }

  std::string_view message_;
  std::vector<std::vector<Term>> sentences_;
  std::vector<Terms> clauses_;
};

std::size_t count_differences(Terms one, Terms other) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < one.size(); ++at)
    count += one[at].folded != other[at].folded ? 1U : 0U;
  return count;
}

/// Whether the runs differ in one word only, and those two words are of the same sort.
bool differ_in_one_value(Terms one, Terms other) {
  const auto [own, others] = std::ranges::mismatch(one, other, {}, &Term::folded, &Term::folded);
  return count_differences(one, other) == 1 && is_number(*own) == is_number(*others) &&
         starts_with({own, 1}, word_classes::weekday) ==
             starts_with({others, 1}, word_classes::weekday);
}

std::optional<std::string> replaced(std::string_view message, const Places::List& places,
                                    std::string_view words) {
  if (places.size() != 1) return std::nullopt;
  const auto begin = static_cast<std::size_t>(places[0].data() - message.data());
  if (message.substr(0, begin).ends_with(" the ") && words.starts_with("the "))
    words.remove_prefix(words.find(' ') + 1);
  return std::string(message).replace(begin, places[0].size(), words);
}

/// Tries the clues from the most telling to the least, and stops at the first that finds a place.
Places::List places_for(const Places& places, const Replacement& replacement) {
  const Terms words = replacement.terms;
  if (const Terms old = replacement.old_terms; !old.empty()) {
    return places.runs(old.size(), [&](Terms run) { return count_differences(run, old) == 0; });
  }
  Places::List found = places.runs(words.size(), [&](Terms run) {
    if (words.size() > 1)
      return differ_in_one_value(run, words) && !key_words(run).empty() &&
             !starts_with(run, "a|an|the") && !starts_with(run, preposition);
    return !key_words(run).empty() && is_near_spelling(run[0].folded, words[0].folded);
  });
  if (!found.empty()) return found;
  if (starts_with(words, preposition)) return places.phrases_after(words[0]);

  const ValueSort sort = sort_of(words);
  // The "minutes" of "5 minutes" has no counterpart in a lone number.
  if (sort == ValueSort::number && words.size() > 1) return {};
  if (sort != ValueSort::other) found = places.of_sort(sort);
  // "Actually it's tough" may be a remark, so plain words replace a value only after "I meant".
  const bool may_be_any_value =
      sort == ValueSort::proper_noun || (sort >= ValueSort::colour && replacement.is_certain);
  return found.empty() && may_be_any_value ? places.worded_values() : found;
}

}  // namespace

std::optional<std::string> with_value(std::string_view message, const Replacement& replacement) {
  return replaced(message, places_for(Places(message), replacement), replacement.text);
}

std::optional<std::string> with_clause(std::string_view message, const Replacement& replacement) {
  const Terms clause = replacement.terms;
  const auto is_earlier_form = [&](Terms run) {
    const bool same_opening =
        clause.size() > 2 && count_differences(run.first(2), clause.first(2)) == 0;
    return same_opening && differ_in_one_value(run, clause) &&
           (replacement.is_certain || std::ranges::any_of(run, is_number));
  };
  return replaced(message, Places(message).runs(clause.size(), is_earlier_form), replacement.text);
}

}  // namespace memory_lab
