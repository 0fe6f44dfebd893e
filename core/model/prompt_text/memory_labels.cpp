#include "core/model/prompt_text/memory_labels.hpp"

namespace memory_lab {

std::optional<MemoryLabel> label_of(std::string_view line) {
  using namespace memory_labels;
  if (line.starts_with(known)) return MemoryLabel{.size = known.size()};
  if (line.starts_with(said)) return MemoryLabel{.size = said.size()};
  const bool low_trust = line.starts_with(episode) || line.starts_with(untrusted);
  if (!low_trust && !line.starts_with(procedure)) return std::nullopt;
  const std::size_t detail_end = line.find(end);
  if (detail_end == std::string_view::npos) return std::nullopt;
  return MemoryLabel{.size = detail_end + end.size(), .low_trust = low_trust};
}

}  // namespace memory_lab
