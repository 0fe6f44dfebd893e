#include "core/long_term/facts/habits.hpp"

#include <cstddef>
#include <set>
#include <vector>

#include "core/base/spacing.hpp"
#include "core/base/text/words.hpp"
#include "core/language/patterns.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_habit_bytes = 400;
constexpr Pattern time_words =
    "([on|last|this] (monday|tuesday|wednesday|thursday|friday|saturday|sunday) "
    "[morning|afternoon|evening|night]|(last|this) (morning|afternoon|evening|night|week|month)|"
    "today|yesterday|tonight|again and again :|[yet] again|once more) [,]";

}  // namespace

std::string without_times(std::string_view text) {
  const std::vector<Term> terms = terms_in(text, text);
  std::string kept;
  std::size_t copied = 0;
  for (Terms rest = terms; !rest.empty();) {
    const Terms start = rest;
    if (!skip(rest, time_words)) {
      rest = rest.subspan(1);
      continue;
    }
    kept += text.substr(copied, start.front().begin - copied);
    while (kept.ends_with(' ')) kept.pop_back();
    copied = start[start.size() - rest.size() - 1].end;
  }
  kept += text.substr(copied);
  return one_line(kept);
}

std::string habit_in(std::string_view text) {
  if (text.size() > max_habit_bytes || text.find('?') != std::string_view::npos) return "";
  const std::vector<std::string> content = content_words(without_times(text));
  const std::set<std::string> words(content.begin(), content.end());
  if (words.size() < 2) return "";
  // "Not" is a stop word, so it is added back to keep an activity apart from its denial.
  std::string habit = contains(terms_in(text, text), "not|never|no") ? "not" : "";
  for (const std::string& word : words) habit += ' ' + word;
  return habit;
}

}  // namespace memory_lab
