#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/text/instant.hpp"
#include "core/long_term/memory/memory.hpp"
#include "core/long_term/memory/scope.hpp"
#include "core/long_term/store/rules.hpp"

namespace memory_lab {

enum class Status : std::uint8_t { live, retired, all };

/// The memories that a read may see: those that meet every condition that is given.
struct Filter {
  std::optional<std::string> user_id;
  std::optional<std::string> agent_id;
  std::optional<std::string> session_id;

  std::optional<MemoryKind> kind;
  std::optional<std::string> source;
  std::optional<std::string> speaker;
  /// These three match whatever their letter case.
  std::optional<std::string> subject;
  std::optional<std::string> attribute;
  std::optional<std::string> task;
  std::optional<bool> trusted;
  std::optional<double> min_importance;
  /// It must have them all.
  std::vector<std::string> tags;
  /// A range of times, with both its ends.
  std::optional<Instant> from;
  std::optional<Instant> to;

  Status status = Status::live;
  /// Sees the store as it stood at this time.
  std::optional<Instant> as_of;

  [[nodiscard]] bool admits(const Scope& scope) const;
  /// `now` is the store's time.
  [[nodiscard]] bool admits(const Memory& memory, const StoreRules& rules,
                            const Instant& now) const;

  [[nodiscard]] bool names_scope() const { return user_id || agent_id || session_id; }
  /// Whether it asks for more than the live memories of a scope.
  [[nodiscard]] bool looks_past_scope() const;
};

}  // namespace memory_lab
