#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "core/language/terms.hpp"

namespace memory_lab {

/// A small regular expression over terms, written as case-folded words with spaces between them.
/// "a|b" is a choice, "(a|b)" is a group, "[a]" is optional, "*" is any one word and "$" is the
/// end. A choice takes its longest match and never backtracks. Chinese and Japanese may be written
/// without the spaces.
class Pattern {
 public:
  /// How many terms have been matched, or `failed`.
  using Progress = std::ptrdiff_t;
  static constexpr Progress failed = -1;

  /// Records at compile time which words can come first, so that most failed matches cost one test.
  consteval Pattern(const char* text = "");  // NOLINT(*-explicit-*)

  /// The length of the match at the start of the terms, or `failed`.
  [[nodiscard]] Progress match(Terms terms) const;

  [[nodiscard]] std::string_view text() const { return text_; }

 private:
  static constexpr std::size_t max_group_depth = 6;

  static constexpr bool is_syntax(char character) {
    return character == ' ' || character == '|' || character == '(' || character == ')' ||
           character == '[' || character == ']';
  }

  /// Walks through every choice. `step` takes the progress before a word and returns the progress
  /// after it.
  template <typename Step>
  [[nodiscard]] constexpr Progress walk(Step step) const {
    struct Group {
      Progress start = 0;
      Progress longest = failed;
    };
    std::array<Group, max_group_depth> groups{};
    std::size_t depth = 0;
    Progress progress = 0;
    for (std::size_t at = 0; at < text_.size();) {
      const std::size_t word_begin = at;
      const char character = text_[at++];
      Group& group = groups[depth];
      if (character == '(' || character == '[') {
        groups[++depth] = {.start = progress, .longest = character == '[' ? progress : failed};
      } else if (character == ')' || character == ']') {
        progress = std::max(group.longest, progress);
        --depth;
      } else if (character == '|') {
        group.longest = std::max(group.longest, progress);
        progress = group.start;
      } else if (character != ' ') {
        while (at < text_.size() && !is_syntax(text_[at])) ++at;
        if (progress != failed)
          progress = step(progress, text_.substr(word_begin, at - word_begin));
      }
    }
    return std::max(groups.front().longest, progress);
  }

  std::string_view text_;
  BloomFilter first_words_;
};

consteval Pattern::Pattern(const char* text) : text_(text) {
  const Progress empty_match = walk([this](Progress, std::string_view word) {
    if (word == "*" || word == "$") first_words_ = BloomFilter::of_every_word();
    first_words_.add(word);
    return failed;
  });
  if (empty_match != failed) first_words_ = BloomFilter::of_every_word();
}

/// If the terms start with the pattern, drops that start and returns true.
bool skip(Terms& terms, const Pattern& pattern);

/// If the last few terms are the pattern, drops them and returns true.
bool skip_last(Terms& terms, const Pattern& pattern);

bool starts_with(Terms terms, const Pattern& pattern);
bool ends_with(Terms terms, const Pattern& pattern);
bool is_exactly(Terms terms, const Pattern& pattern);

/// Where the pattern first starts, or the number of terms if it never does.
std::size_t position_of(Terms terms, const Pattern& pattern);
bool contains(Terms terms, const Pattern& pattern);

/// The first `count` terms, or all if there are fewer.
Terms at_most(Terms terms, std::size_t count);

}  // namespace memory_lab
