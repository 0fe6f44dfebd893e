#include "core/statements/patterns.hpp"

#include <algorithm>
#include <array>

namespace memory_lab {
namespace {

/// How many terms have been matched, or `failed`.
using Progress = std::ptrdiff_t;
constexpr Progress failed = -1;

constexpr std::size_t deepest_group = 6;
constexpr std::size_t longest_ending = 7;

constexpr bool is_syntax(char sign) {
  return sign == ' ' || sign == '|' || sign == '(' || sign == ')' || sign == '[' || sign == ']';
}

Progress match_word(Terms terms, Progress progress, std::string_view word) {
  auto index = static_cast<std::size_t>(progress);
  if (word == "$") return index == terms.size() ? progress : failed;
  if (word == "*") return index < terms.size() && is_word(terms[index]) ? progress + 1 : failed;
  while (index < terms.size() && word.starts_with(terms[index].folded)) {
    const Term& term = terms[index++];
    word.remove_prefix(term.folded.size());
    if (word.empty()) return static_cast<Progress>(index);
    if (term.look != Look::caseless) break;
  }
  return failed;
}

Progress match(Terms terms, std::string_view pattern) {
  struct Group {
    Progress start = 0;
    Progress longest = failed;
  };
  std::array<Group, deepest_group> groups{};
  std::size_t depth = 0;
  Progress progress = 0;
  for (std::size_t at = 0; at < pattern.size();) {
    const std::size_t word_begin = at;
    const char sign = pattern[at++];
    Group& group = groups[depth];
    if (sign == '(' || sign == '[') {
      groups[++depth] = {.start = progress, .longest = sign == '[' ? progress : failed};
    } else if (sign == ')' || sign == ']') {
      progress = std::max(group.longest, progress);
      --depth;
    } else if (sign == '|') {
      group.longest = std::max(group.longest, progress);
      progress = group.start;
    } else if (sign != ' ') {
      while (at < pattern.size() && !is_syntax(pattern[at])) ++at;
      if (progress == failed) continue;
      progress = match_word(terms, progress, pattern.substr(word_begin, at - word_begin));
    }
  }
  return std::max(groups.front().longest, progress);
}

}  // namespace

bool skip(Terms& terms, std::string_view pattern) {
  const Progress length = match(terms, pattern);
  if (length == failed) return false;
  terms = terms.subspan(static_cast<std::size_t>(length));
  return true;
}

bool skip_last(Terms& terms, std::string_view pattern) {
  for (std::size_t count = std::min(terms.size(), longest_ending); count > 0; --count) {
    if (!is_exactly(terms.last(count), pattern)) continue;
    terms = terms.first(terms.size() - count);
    return true;
  }
  return false;
}

bool starts_with(Terms terms, std::string_view pattern) { return skip(terms, pattern); }

bool ends_with(Terms terms, std::string_view pattern) { return skip_last(terms, pattern); }

bool is_exactly(Terms terms, std::string_view pattern) {
  return skip(terms, pattern) && terms.empty();
}

std::size_t position_of(Terms terms, std::string_view pattern) {
  std::size_t position = 0;
  while (position < terms.size() && !starts_with(terms.subspan(position), pattern)) ++position;
  return position;
}

bool contains(Terms terms, std::string_view pattern) {
  return position_of(terms, pattern) < terms.size();
}

Terms at_most(Terms terms, std::size_t count) { return terms.first(std::min(count, terms.size())); }

}  // namespace memory_lab
