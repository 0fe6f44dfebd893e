#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "core/agent/journal/journal.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// One conversation that a journal holds.
struct Session {
  std::vector<Message> turns;
  /// The memories that were stored during it.
  std::set<MemoryId> stored;
};

/// Every conversation in the journal, oldest first. The last is the present one.
std::vector<Session> sessions_in(const Journal& journal);

/// The turn that a memory was taken from.
struct SourceTurn {
  /// The number of its conversation, counted from 1.
  std::size_t conversation = 0;
  bool is_present = false;
  /// Its place in that conversation.
  std::size_t place = 0;
  Message message;
};

/// Empty if the memory was not taken from a turn, or if the journal no longer holds that turn.
std::optional<SourceTurn> source_turn(const Journal& journal, const Memory& memory);

}  // namespace memory_lab
