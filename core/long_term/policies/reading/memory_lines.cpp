#include "core/long_term/policies/reading/memory_lines.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/base/spacing.hpp"
#include "core/base/text/utf8.hpp"
#include "core/model/prompt_text/memory_labels.hpp"

namespace memory_lab {
namespace {

/// Writes a label with a detail in brackets. Closing brackets are removed from the detail, so that
/// a source cannot end the label early and forge another.
std::string with_detail(std::string_view opening, std::string_view detail) {
  constexpr std::size_t longest = 60;
  std::string shown = one_line(clip_characters(detail, longest));
  std::erase(shown, ')');
  return std::string(opening) + shown + std::string(memory_labels::end);
}

std::string label_for(const Memory& memory) {
  const std::string& task = memory.details().task;
  if (!memory.trusted()) {
    return with_detail(memory_labels::untrusted,
                       memory.source.empty() ? "no source" : memory.source);
  }
  if (memory.kind == MemoryKind::episode) {
    const std::string day(text_of(memory.time).substr(0, std::string_view("2026-03-01").size()));
    return with_detail(memory_labels::episode,
                       memory.speaker.empty() ? day : day + ", " + memory.speaker);
  }
  if (memory.kind == MemoryKind::procedure && !task.empty())
    return with_detail(memory_labels::procedure, task);
  return std::string(memory.speaker == the_user ? memory_labels::said : memory_labels::known);
}

}  // namespace

std::vector<Memory> in_prompt_order(std::span<const Hit> hits) {
  std::vector<Hit> sorted(hits.begin(), hits.end());
  std::ranges::sort(sorted, {}, [](const Hit& hit) {
    return std::tuple(!hit.memory.trusted(), hit.found_by != FoundBy::profile,
                      hit.memory.time.milliseconds(), hit.memory.id);
  });
  std::vector<Memory> memories;
  memories.reserve(sorted.size());
  for (Hit& hit : sorted) memories.push_back(std::move(hit.memory));
  return memories;
}

std::string fact_line(const Memory& memory) {
  const std::string& outcome = memory.details().outcome;
  return label_for(memory) +
         one_line(memory.text + (outcome.empty() ? "" : " Outcome: " + outcome));
}

}  // namespace memory_lab
