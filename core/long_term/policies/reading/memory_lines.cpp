#include "core/long_term/policies/reading/memory_lines.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/base/spacing.hpp"
#include "core/base/text/utf8.hpp"
#include "core/language/relative_dates.hpp"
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

std::string day_text(const Memory& memory) {
  return std::string(text_of(memory.time).substr(0, day_size));
}

/// "Next Friday" is useless without the day on which it was said. An episode's label already gives
/// that day, and a procedure means the day on which it is followed.
std::string suffix_for(const Memory& memory) {
  const bool is_dated = memory.kind != MemoryKind::procedure && memory.time != Instant() &&
                        (memory.kind != MemoryKind::episode || !memory.trusted());
  if (!is_dated || relative_date_in(memory.text).empty()) return {};
  return std::string(memory_labels::said_on) + day_text(memory) + ')';
}

std::string label_for(const Memory& memory) {
  const std::string& task = memory.details().task;
  if (!memory.trusted()) {
    return with_detail(memory_labels::untrusted,
                       memory.source.empty() ? "no source" : memory.source);
  }
  if (memory.kind == MemoryKind::episode) {
    const std::string day = day_text(memory);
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
  const std::string ending = outcome.empty() ? "" : std::string(memory_labels::outcome) + outcome;
  return label_for(memory) + one_line(memory.text + ending) + suffix_for(memory);
}

}  // namespace memory_lab
