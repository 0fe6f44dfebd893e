#include "core/model/prompt_text/summary_text.hpp"

#include <algorithm>
#include <span>

#include "core/base/limits.hpp"
#include "core/base/text/pieces.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {

std::string_view speaker_label(Role role) {
  if (role == Role::user) return "User: ";
  return role == Role::tool ? "Tool: " : "Assistant: ";
}

bool is_summary(std::string_view text) {
  const std::string_view first_line = text.substr(0, text.find('\n'));
  return first_line == summary_label || first_line == key_facts_label;
}

std::vector<SummaryLine> lines_of_summary(std::string_view text) {
  std::vector<SummaryLine> lines;
  Role speaker = Role::user;
  const std::vector<std::string_view> all = split(text);
  for (std::string_view line : std::span(all).subspan(1)) {
    for (const Role role : {Role::user, Role::assistant, Role::tool}) {
      if (!line.starts_with(speaker_label(role))) continue;
      speaker = role;
      line.remove_prefix(speaker_label(role).size());
      break;
    }
    lines.push_back({.speaker = speaker, .text = line});
  }
  return lines;
}

std::size_t characters_in(Tokens tokens) {
  if (tokens <= 0) return 0;
  return (4 * static_cast<std::size_t>(std::min<Tokens>(tokens, limits::count))) + 3;
}

std::string shortened(std::string_view text, std::size_t characters) {
  if (count_characters(text) <= characters) return std::string(text);
  if (characters < 2) return {};
  const std::string_view start = clip_characters(text, characters - 1);
  const std::size_t gap = text.find_last_of(" \n", start.size());
  const bool is_near = gap != std::string_view::npos && gap > start.size() / 2;
  return std::string(is_near ? start.substr(0, gap) : start) + "…";
}

}  // namespace memory_lab
