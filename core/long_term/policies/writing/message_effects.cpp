#include "core/long_term/policies/writing/message_effects.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/long_term/policies/writing/extraction.hpp"

namespace memory_lab {
namespace {

void add_missing(const std::vector<Memory>& memories, const std::vector<Memory>& others,
                 std::vector<Memory>& missing) {
  for (const Memory& memory : memories) {
    if (std::ranges::count(others, memory.text, &Memory::text) == 0) missing.push_back(memory);
  }
}

}  // namespace

MessageEffects effects_of(const std::string& message, std::span<const std::string> earlier) {
  if (!may_revise(message)) return {.text = message, .added = extract(message)};
  const std::vector<std::string> before = revised({earlier.begin(), earlier.end()});
  std::vector<std::string> after = before;
  after.push_back(message);
  MessageEffects effects{.revision = revise(after), .text = after.back()};
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (after[at] == before[at]) continue;
    effects.edited.push_back(earlier[at]);
    const std::vector<Memory> old_memories = extract(before[at]);
    const std::vector<Memory> new_memories = extract(after[at]);
    add_missing(new_memories, old_memories, effects.added);
    // A correction that could not be placed is stored beside the old value, which stays.
    if (effects.revision.correction == Correction::not_placed) continue;
    add_missing(old_memories, new_memories, effects.gone);
  }
  for (Memory& memory : extract(effects.text)) effects.added.push_back(std::move(memory));
  return effects;
}

}  // namespace memory_lab
