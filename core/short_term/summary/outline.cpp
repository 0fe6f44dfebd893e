#include "core/short_term/summary/outline.hpp"

#include <algorithm>
#include <array>

#include "core/base/text/pieces.hpp"
#include "core/base/text/sentences.hpp"

namespace memory_lab {
namespace {

// A line belongs to the nearest earlier line that is less deep.
constexpr std::size_t title_depth = 0;
constexpr std::size_t paragraph_depth = 1;
constexpr std::size_t item_depth = 2;

constexpr auto bullets =
    std::to_array<std::string_view>({"- ", "* ", "+ ", "– ", "— ", "•", "◦", "・", "[ ]", "[x]"});

bool starts_with_bullet(std::string_view line) {
  return std::ranges::any_of(bullets, [&](auto bullet) { return line.starts_with(bullet); });
}

/// Returns the size of the "1.", "b)" or "(3)" that starts the text, or 0 if there is none.
std::size_t number_size(std::string_view text) {
  const std::size_t start = text.starts_with('(') ? 1 : 0;
  std::size_t end = std::min(text.find_first_not_of("0123456789", start), text.size());
  if (end == start && end < text.size() && text[end] >= 'a' && text[end] <= 'z') ++end;
  const std::string_view rest = text.substr(end);
  const bool is_closed = rest == "." || rest.starts_with(". ") || rest.starts_with(')');
  return end > start && end - start <= 2 && is_closed ? end + 1 : 0;
}

bool ends_with_colon(std::string_view line) {
  const std::string_view bare = line.substr(0, line.find_last_not_of("*_ \t\r") + 1);
  return bare.ends_with(':') || bare.ends_with("：");
}

/// Whether the sentence holds both a heading and the first item of its list.
bool starts_inline_list(std::string_view sentence) {
  return std::ranges::any_of(
      std::to_array<std::string_view>({": 1. ", ": 1)", ": (1)", ": a)", ": (a)", ": - ", ": •",
                                       "following: ", "these: ", "of this: "}),
      [&](std::string_view sign) { return holds(sentence, sign); });
}

/// The dot of an item's number does not end a sentence.
std::vector<std::string_view> sentences_of_line(std::string_view line) {
  std::vector<std::string_view> sentences;
  bool follows_number = false;
  for (const std::string_view sentence : sentences_in(line)) {
    if (follows_number) {
      const auto begin = static_cast<std::size_t>(sentences.back().data() - line.data());
      const auto end = static_cast<std::size_t>(sentence.data() - line.data()) + sentence.size();
      sentences.back() = line.substr(begin, end - begin);
    } else {
      sentences.push_back(sentence);
    }
    follows_number = number_size(sentence) == sentence.size() || sentence.ends_with(": 1.");
  }
  return sentences;
}

}  // namespace

std::vector<Outline::Entry> Outline::read(std::string_view message, std::size_t first_place) {
  std::vector<Entry> entries;
  for (const std::string_view whole_line : split(message)) {
    const std::vector<std::string_view> sentences = sentences_of_line(whole_line);
    if (sentences.empty()) {
      follows_gap_ = true;
      continue;
    }
    const auto indent = static_cast<std::size_t>(sentences.front().data() - whole_line.data());
    const std::string_view line = whole_line.substr(indent);
    const std::size_t depth = depth_of(line, indent);
    std::vector<std::size_t> heading = heading_for(line, depth);

    for (const std::string_view sentence : sentences) {
      const bool is_inline = starts_inline_list(sentence);
      entries.push_back({.text = sentence,
                         .heading = heading,
                         .opens_list = is_inline || ends_with_colon(sentence)});
      if (is_inline) heading = {first_place + entries.size() - 1};
    }

    // A heading may take two sentences, as in "Never do these. I mean it:".
    const std::size_t last = first_place + entries.size() - 1;
    levels_.push_back({.depth = depth, .places = {last}});
    if (sentences.size() > 1) levels_.back().places.push_back(last - 1);
    follows_colon_ = ends_with_colon(line);
    follows_gap_ = false;
  }
  follows_gap_ = true;
  // A title heads the rest of its own message. After that, it is like any paragraph.
  if (!levels_.empty()) levels_.front().depth = std::max(levels_.front().depth, paragraph_depth);
  return entries;
}

std::size_t Outline::depth_of(std::string_view line, std::size_t indent) const {
  // Bullets that follow a numbered item belong to it, even if they are not indented.
  const std::size_t indented = item_depth + (2 * indent);
  if (number_size(line) > 0) return indented;
  if (starts_with_bullet(line)) return indented + 1;
  if (line.starts_with('#')) return title_depth;
  if (levels_.empty() || (ends_with_colon(line) && indent == 0)) return paragraph_depth;

  // A line without a marker is an item if it follows a colon or touches the item above it.
  const std::size_t above = levels_.back().depth;
  if (follows_colon_) return above + 1;
  if (above < item_depth || (follows_gap_ && indent == 0)) return paragraph_depth;
  return std::max(above, indented);
}

std::vector<std::size_t> Outline::heading_for(std::string_view line, std::size_t depth) {
  while (!levels_.empty() && levels_.back().depth >= depth) levels_.pop_back();
  std::vector<std::size_t> heading;
  if (!levels_.empty()) heading = levels_.back().places;

  if (depth == item_depth && number_size(line) > 0) {
    const bool is_first = line.starts_with("1.") || line.starts_with("1)") ||
                          line.starts_with("(1)") || line.starts_with('a') ||
                          line.starts_with("(a");
    if (is_first || numbered_heading_.empty()) numbered_heading_ = heading;
    if (heading != numbered_heading_) {
      heading.insert(heading.end(), numbered_heading_.begin(), numbered_heading_.end());
    }
  }
  return heading;
}

}  // namespace memory_lab
