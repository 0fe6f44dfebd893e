#include "core/long_term/policies/writing/writes.hpp"

#include <algorithm>
#include <utility>

#include "core/base/spacing.hpp"
#include "core/long_term/policies/writing/message_effects.hpp"
#include "core/long_term/policies/writing/retractions.hpp"
#include "core/long_term/store/trust.hpp"

namespace memory_lab {
namespace {

/// Enough messages to follow a correction of a correction.
constexpr std::size_t remembered_messages = 2 * revision_reach;

bool is_read(const Message& message, WritePolicy policy) {
  return policy != WritePolicy::manual && message.role == Role::user;
}

std::vector<Memory> drafts_from(const Message& message, WritePolicy policy,
                                const MessageEffects& effects) {
  std::vector<Memory> drafts;
  const std::string& text = effects.revision.opt_outs.empty() ? message.content : effects.text;
  const bool whole = policy == WritePolicy::all && message.role != Role::system && !is_blank(text);
  if (whole) drafts.push_back({.text = text, .kind = MemoryKind::episode});
  for (const Memory& draft : effects.added) {
    if (!whole || draft.kind == MemoryKind::fact) drafts.push_back(draft);
  }
  return drafts;
}

/// The manual policy stores and corrects nothing, but it obeys a request to forget.
MessageEffects requests_to_forget(const std::string& message,
                                  std::span<const std::string> earlier) {
  if (!has_opt_out(message)) return {};
  MessageEffects effects = effects_of(message, earlier);
  effects.added.clear();
  if (effects.revision.correction != Correction::none) {
    effects.gone.clear();
    effects.edited.clear();
  }
  return effects;
}

std::optional<Held> hold(const Memory& draft) {
  const auto looks_like = sensitive_in(draft.text);
  if (!looks_like) return std::nullopt;
  return Held{.text = draft.text, .kind = draft.kind, .looks_like = *looks_like};
}

/// Returns the first memory that was stored, apart from the episode.
std::optional<MemoryId> store_drafts(Writes& writes, LongTermMemory& store,
                                     std::vector<Memory> drafts, Role role, const Origin& origin,
                                     const Instant& time) {
  std::optional<MemoryId> episode;
  std::optional<MemoryId> first;
  for (Memory& draft : drafts) {
    origin.stamp(draft, role);
    if (!name_the_place(draft, store)) continue;
    const bool is_episode = draft.kind == MemoryKind::episode;
    if (episode) draft.own_details().derived_from = {*episode};
    const auto id = offer(writes, store, std::move(draft), time);
    if (is_episode) episode = id;
    if (!is_episode && !first) first = id;
  }
  return first;
}

}  // namespace

std::vector<Memory> drafts_from(const Message& message, WritePolicy policy) {
  return drafts_from(message, policy,
                     is_read(message, policy) ? effects_of(message.content, {}) : MessageEffects{});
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

std::vector<std::string> last_said(std::span<const Turn> turns) {
  std::vector<std::string> said;
  for (std::size_t at = turns.size(); at-- > 0 && said.size() < remembered_messages;) {
    if (turns[at].message.role == Role::user) said.insert(said.begin(), turns[at].message.content);
  }
  return said;
}

Writes write_messages(LongTermMemory& store, std::span<const Message> messages, WritePolicy policy,
                      Origin origin, const Instant& time, std::vector<std::string> earlier) {
  Writes writes;
  for (const Message& message : messages) {
    MessageEffects effects;
    if (message.role == Role::user) {
      const auto recent = std::span(earlier).last(std::min(earlier.size(), remembered_messages));
      effects = policy == WritePolicy::manual ? requests_to_forget(message.content, recent)
                                              : effects_of(message.content, recent);
      earlier.push_back(message.content);
    }
    // Text from a web page or a tool must not be able to remove what the user said.
    const bool may_retract = is_trusted_source(origin.source);
    if (may_retract) {
      for (Memory& kept : forget_retracted(store, origin.scope, effects, time)) {
        if (store.is_full()) break;
        // These words were in the store already, so they need no new consent.
        const Decisions made = store.write(std::move(kept), time);
        writes.decisions.insert(writes.decisions.end(), made.begin(), made.end());
      }
    }
    const auto correction = store_drafts(writes, store, drafts_from(message, policy, effects),
                                         message.role, origin, time);
    if (may_retract) {
      const Decisions retired = retire_corrected(store, origin.scope, effects, correction, time);
      writes.decisions.insert(writes.decisions.end(), retired.begin(), retired.end());
    }
    if (origin.turn) ++*origin.turn;
  }
  return writes;
}

std::vector<Held> held_back(const std::string& message, WritePolicy policy,
                            std::span<const std::string> earlier) {
  if (policy == WritePolicy::manual) return {};
  std::vector<Held> held;
  for (const Memory& draft :
       drafts_from({.content = message}, policy, effects_of(message, earlier))) {
    if (auto waiting = hold(draft)) held.push_back(*std::move(waiting));
  }
  return held;
}

}  // namespace memory_lab
