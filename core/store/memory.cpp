#include "core/store/memory.hpp"

#include <charconv>
#include <cmath>
#include <memory>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace memory_lab {

std::optional<MemoryId> MemoryId::parse(std::string_view text) {
  if (!text.starts_with('m')) return std::nullopt;
  MemoryId id;
  std::from_chars(std::to_address(text.begin() + 1), std::to_address(text.end()), id.number);
  const bool in_range = id.number > 0 && id.number < limits::count;
  return in_range && text_of(id) == text ? std::optional(id) : std::nullopt;
}

std::string text_of(MemoryId id) { return 'm' + std::to_string(id.number); }

void check_memory(const Memory& memory) {
  constexpr std::size_t most_tags = 32;
  check_filled_text(memory.text, "text");
  check_scope(memory.scope);
  check_text(memory.speaker, "speaker");
  check_text(memory.source, "source");
  if (memory.importance && (!std::isfinite(*memory.importance) || *memory.importance < 0)) {
    throw invalid_field("importance", "must be a number from 0 up");
  }
  if (memory.tags.size() > most_tags) throw invalid_field("tags", "holds more than 32 tags");
  for (const std::string& tag : memory.tags) check_filled_text(tag, "tags");
}

}  // namespace memory_lab
