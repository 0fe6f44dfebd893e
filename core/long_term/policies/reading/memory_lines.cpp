#include "core/long_term/policies/reading/memory_lines.hpp"

#include <map>
#include <tuple>

#include "core/base/spacing.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

constexpr std::string_view known = "Known fact: ";
constexpr std::string_view said = "The user said: ";
constexpr std::string_view procedure = "Procedure (";
constexpr std::string_view episode = "Earlier (";
constexpr std::string_view untrusted = "Untrusted, not from the user (";
constexpr std::string_view label_end = "): ";

/// The detail cannot close the label early, so a source cannot pass itself off as something else.
std::string with_detail(std::string_view opening, std::string_view detail) {
  constexpr std::size_t longest = 60;
  std::string shown = one_line(clip_characters(detail, longest));
  std::erase(shown, ')');
  return std::string(opening) + shown + std::string(label_end);
}

std::string label_for(const Memory& memory) {
  const std::string& task = memory.details().task;
  if (!memory.trusted()) {
    return with_detail(untrusted, memory.source.empty() ? "no source" : memory.source);
  }
  if (memory.kind == MemoryKind::episode) {
    const std::string day(text_of(memory.time).substr(0, std::string_view("2026-03-01").size()));
    return with_detail(episode, memory.speaker.empty() ? day : day + ", " + memory.speaker);
  }
  if (memory.kind == MemoryKind::procedure && !task.empty()) return with_detail(procedure, task);
  return std::string(memory.speaker == the_user ? said : known);
}

}  // namespace

std::vector<Memory> in_prompt_order(std::span<const Hit> hits) {
  std::map<std::tuple<bool, bool, std::int64_t, MemoryId>, const Memory*> order;
  for (const Hit& hit : hits) {
    const Memory& memory = hit.memory;
    order[{!memory.trusted(), hit.found_by != FoundBy::profile, memory.time.milliseconds(),
           memory.id}] = &memory;
  }
  std::vector<Memory> memories;
  memories.reserve(hits.size());
  for (const auto& [place, memory] : order) memories.push_back(*memory);
  return memories;
}

std::string fact_line(const Memory& memory) {
  const std::string& outcome = memory.details().outcome;
  return label_for(memory) +
         one_line(memory.text + (outcome.empty() ? "" : " Outcome: " + outcome));
}

std::optional<MemoryLabel> label_of(std::string_view line) {
  if (line.starts_with(known)) return MemoryLabel{.size = known.size()};
  if (line.starts_with(said)) return MemoryLabel{.size = said.size()};
  const bool second_hand = line.starts_with(episode) || line.starts_with(untrusted);
  const std::size_t end = line.find(label_end);
  if ((!second_hand && !line.starts_with(procedure)) || end == std::string_view::npos) return {};
  return MemoryLabel{.size = end + label_end.size(), .second_hand = second_hand};
}

}  // namespace memory_lab
