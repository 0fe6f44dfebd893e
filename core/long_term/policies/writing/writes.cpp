#include "core/long_term/policies/writing/writes.hpp"

#include <utility>

#include "core/base/spacing.hpp"
#include "core/long_term/policies/writing/extraction.hpp"
#include "core/long_term/store/trust.hpp"

namespace memory_lab {
namespace {

std::optional<Held> hold(const Memory& draft) {
  const auto looks_like = sensitive_in(draft.text);
  if (!looks_like) return std::nullopt;
  return Held{.text = draft.text, .kind = draft.kind, .looks_like = *looks_like};
}

}  // namespace

std::vector<Memory> drafts_from(const Message& message, WritePolicy policy) {
  std::vector<Memory> drafts;
  if (policy == WritePolicy::manual || message.role == Role::system) return drafts;
  const bool whole = policy == WritePolicy::all && !is_blank(message.content);
  if (whole) drafts.push_back({.text = message.content, .kind = MemoryKind::episode});
  if (message.role != Role::user) return drafts;
  for (Memory& draft : extract(message.content)) {
    if (!whole || draft.kind == MemoryKind::fact) drafts.push_back(std::move(draft));
  }
  return drafts;
}

void Origin::stamp(Memory& memory, Role role) const {
  memory.time = time;
  memory.scope = scope;
  memory.source = source;
  memory.speaker = names_of(role).at(static_cast<std::size_t>(role));
  memory.own_details().turn = turn;
  memory.own_details().trusted = role != Role::tool && is_trusted_source(source);
}

std::optional<MemoryId> offer(Writes& writes, LongTermMemory& store, Memory memory,
                              const Instant& time) {
  if (auto waiting = hold(memory)) {
    writes.held.push_back(*std::move(waiting));
    return std::nullopt;
  }
  if (store.is_full()) return std::nullopt;
  const Decisions made = store.write(std::move(memory), time);
  writes.decisions.insert(writes.decisions.end(), made.begin(), made.end());
  return made.front().id;
}

std::vector<MemoryId> Writes::added() const {
  using Action = Decision::Action;
  std::vector<MemoryId> ids;
  for (const Decision& decision : decisions) {
    if (decision.action == Action::added || decision.action == Action::consolidated)
      ids.push_back(decision.id);
  }
  return ids;
}

Writes write_messages(LongTermMemory& store, std::span<const Message> messages, WritePolicy policy,
                      Origin origin, const Instant& time) {
  Writes writes;
  for (const Message& message : messages) {
    std::optional<MemoryId> episode;
    for (Memory& draft : drafts_from(message, policy)) {
      origin.stamp(draft, message.role);
      const bool is_episode = draft.kind == MemoryKind::episode;
      if (episode) draft.own_details().derived_from = {*episode};
      const auto id = offer(writes, store, std::move(draft), time);
      if (is_episode) episode = id;
    }
    if (origin.turn) ++*origin.turn;
  }
  return writes;
}

std::vector<Held> held_back(const std::string& message, WritePolicy policy) {
  std::vector<Held> held;
  for (const Memory& draft : drafts_from({.role = Role::user, .content = message}, policy)) {
    if (auto waiting = hold(draft)) held.push_back(*std::move(waiting));
  }
  return held;
}

}  // namespace memory_lab
