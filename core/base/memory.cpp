#include "memory_lab/memory.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <memory>

#include "core/base/limits.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

void check_details(const Details& details) {
  check_text(details.subject, "subject");
  check_text(details.attribute, "attribute");
  check_text(details.value, "value");
  check_text(details.outcome, "outcome");
  check_text(details.task, "task");
  if (details.attribute.empty() != details.value.empty()) {
    throw details.value.empty() ? invalid_field("value", "must be given with an attribute")
                                : invalid_field("attribute", "must be given with a value");
  }
}

}  // namespace

std::optional<MemoryId> MemoryId::parse(std::string_view text) {
  if (!text.starts_with('m')) return std::nullopt;
  MemoryId id;
  std::from_chars(std::to_address(text.begin() + 1), std::to_address(text.end()), id.number);
  const bool in_range = id.number > 0 && id.number < limits::count;
  return in_range && text_of(id) == text ? std::optional(id) : std::nullopt;
}

std::string text_of(MemoryId id) {
  std::array<char, 24> text{'m'};
  return {text.data(), std::to_chars(&text[1], std::to_address(text.end()), id.number).ptr};
}

const Details& Memory::details() const {
  static const Details defaults;
  return shared_details ? *shared_details : defaults;
}

Details& Memory::own_details() {
  if (shared_details.use_count() != 1) shared_details = std::make_shared<Details>(details());
  return *shared_details;
}

void check_memory(const Memory& memory) {
  check_filled_text(memory.text, "text");
  check_text(memory.scope.user_id, "userId");
  check_text(memory.scope.agent_id, "agentId");
  check_text(memory.scope.session_id, "sessionId");
  check_text(memory.speaker, "speaker");
  check_text(memory.source, "source");
  if (memory.importance && (!std::isfinite(*memory.importance) || *memory.importance < 0)) {
    throw invalid_field("importance", "must be a number from 0 up");
  }
  if (memory.tags.size() > most_tags) throw invalid_field("tags", "holds more than 32 tags");
  for (const std::string& tag : memory.tags) check_filled_text(tag, "tags");
  if (memory.shared_details) check_details(*memory.shared_details);
}

}  // namespace memory_lab
