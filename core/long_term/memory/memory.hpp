#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text/instant.hpp"
#include "core/long_term/memory/scope.hpp"

namespace memory_lab {

/// Counts up from 1 within a store, is never used again, and is written "m1".
struct MemoryId {
  std::size_t number = 0;

  static std::optional<MemoryId> parse(std::string_view text);
  auto operator<=>(const MemoryId&) const = default;
};

std::string text_of(MemoryId id);

enum class MemoryKind : std::uint8_t { note, fact, episode, procedure };

inline constexpr std::size_t kind_count = 4;
inline constexpr std::size_t most_tags = 32;

/// When and why a memory left the live store for its history.
struct Retirement {
  enum class Reason : std::uint8_t { superseded, expired, evicted };

  Reason reason = Reason::superseded;
  Instant time;
  /// The memory that took its place.
  std::optional<MemoryId> by;
};

/// What few memories have.
struct Details {
  /// Of a fact. The user is the subject "user".
  std::string subject;
  std::string attribute;
  std::string value;
  bool negated = false;
  /// Of an episode: how it ended.
  std::string outcome;
  /// Of a procedure: the type of task that it is for.
  std::string task;
  bool trusted = true;
  /// The place, in its conversation, of the turn that it was taken from.
  std::optional<std::size_t> turn;
  /// The memories whose words it repeats.
  std::vector<MemoryId> derived_from;
  std::optional<Instant> expires;
  std::optional<Retirement> retired;
};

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
  /// Null while all are at their defaults, which keeps a large store small. Copies share it.
  std::shared_ptr<Details> shared_details;

  [[nodiscard]] const Details& details() const;
  /// Details of this memory's own, to be changed.
  Details& own_details();

  [[nodiscard]] bool trusted() const { return details().trusted; }
  [[nodiscard]] bool retired() const { return details().retired.has_value(); }
};

/// The name of the user, as a speaker and as the subject of a fact.
inline constexpr std::string_view the_user = "user";

/// Who spoke: the user, unless the memory names somebody else.
inline std::string_view speaker_of(const Memory& memory) {
  return memory.speaker.empty() ? the_user : memory.speaker;
}

/// Refuses a memory that is blank or could not be saved.
void check_memory(const Memory& memory);

}  // namespace memory_lab
