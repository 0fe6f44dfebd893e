#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/store/scope.hpp"
#include "core/text/instant.hpp"

namespace memory_lab {

/// Counts up from 1 within a store, is never used again, and is written "m1".
struct MemoryId {
  std::size_t number = 0;

  static std::optional<MemoryId> parse(std::string_view text);
  auto operator<=>(const MemoryId&) const = default;
};

std::string text_of(MemoryId id);

enum class MemoryKind : std::uint8_t { note, fact, episode, procedure };

struct Memory {
  MemoryId id;
  std::string text;
  MemoryKind kind = MemoryKind::note;
  Instant time;
  Scope scope;
  std::string speaker;
  std::optional<double> importance;
  std::vector<std::string> tags;
  std::string source;
};

/// Refuses a memory that is blank or could not be saved.
void check_memory(const Memory& memory);

}  // namespace memory_lab
