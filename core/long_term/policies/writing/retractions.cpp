#include "core/long_term/policies/writing/retractions.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

std::vector<MemoryId> stored_copies(const LongTermMemory& store, const Scope& owner,
                                    const std::vector<Memory>& memories) {
  std::vector<MemoryId> ids;
  for (Memory memory : memories) {
    memory.scope = owner;
    for (const Memory* stored : store.find_all(text_key(memory))) {
      if (stored->scope == owner && stored->text == memory.text) ids.push_back(stored->id);
    }
  }
  return ids;
}

std::string what_remains(const Memory& memory, const MessageEffects& effects) {
  const bool is_reply = memory.speaker == "assistant";
  const bool is_edited = std::ranges::count(effects.edited, memory.text) > 0;
  if (is_edited && !effects.revision.opt_outs.empty()) return "";
  std::string text = memory.text;
  for (const OptOut& request : effects.revision.opt_outs) {
    text = is_reply && is_repeated_in_reply(text, request) ? "" : without(text, request);
  }
  return text;
}

Memory with_text(const Memory& old, std::string text) {
  Memory memory = old;
  memory.text = std::move(text);
  redescribe(memory, old);
  memory.own_details().derived_from.clear();
  memory.own_details().retired.reset();
  return memory;
}

}  // namespace

std::vector<Memory> forget_retracted(LongTermMemory& store, const Scope& owner,
                                     const MessageEffects& effects, const Instant& time) {
  const Revision& revision = effects.revision;
  if (revision.opt_outs.empty() && revision.correction != Correction::withdrawn) return {};
  const std::vector<MemoryId> withdrawn = stored_copies(store, owner, effects.gone);
  const auto is_withdrawn = [&](MemoryId id) { return std::ranges::count(withdrawn, id) > 0; };
  std::vector<MemoryId> unwanted = withdrawn;
  std::vector<Memory> kept;
  for (const Memory* memory :
       store.select({.user_id = owner.user_id, .status = Status::all}, time)) {
    if (!same_owner(memory->scope, owner) || is_withdrawn(memory->id)) continue;
    std::string rest = what_remains(*memory, effects);
    const auto& retired = memory->details().retired;
    if (rest != memory->text) {
      unwanted.push_back(memory->id);
      if (!rest.empty() && !retired) kept.push_back(with_text(*memory, std::move(rest)));
    } else if (revision.opt_outs.empty() && retired && retired->by && is_withdrawn(*retired->by)) {
      kept.push_back(with_text(*memory, std::move(rest)));
    }
  }
  for (const MemoryId id : unwanted) store.forget(id, time);
  return kept;
}

Decisions retire_corrected(LongTermMemory& store, const Scope& owner, const MessageEffects& effects,
                           std::optional<MemoryId> correction, const Instant& time) {
  Decisions decisions;
  for (const MemoryId id : stored_copies(store, owner, effects.gone)) {
    if (!correction) {
      store.forget(id, time);
    } else if (id != *correction) {
      decisions.push_back(store.supersede(id, *correction, time));
    }
  }
  return decisions;
}

bool name_the_place(Memory& memory, const LongTermMemory& store) {
  for (const Assertion& ending : assertions_of(memory)) {
    if (!ending.negated || ending.value != "there") continue;
    for (const Memory* stored : store.find_all(slot_key(memory.scope, ending.slot, Status::live))) {
      for (const Assertion& place : assertions_of(*stored)) {
        if (place.slot != ending.slot || place.negated || !place.is_believed()) continue;
        const char* link = ending.attribute == attributes::home ? "in " : "at ";
        memory.text.replace(ending.value_begin, ending.value.size(), link + place.value);
        return true;
      }
    }
    return false;
  }
  return true;
}

}  // namespace memory_lab
