#include "core/long_term/curation/editing.hpp"

#include <utility>
#include <vector>

#include "core/long_term/curation/caps.hpp"
#include "core/long_term/curation/consolidation.hpp"
#include "core/long_term/curation/duplicates.hpp"
#include "core/long_term/curation/superseding.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

/// Returns what `before` superseded, but `after` would have had no right to.
std::vector<Memory> wrongly_superseded(const Records& store, const Memory& before,
                                       const Memory& after) {
  std::vector<Memory> found;
  for (const MemoryId id : store.curation_index().superseded_by(before.id)) {
    const Memory* old = store.find(id);
    if (old->scope.user_id != before.scope.user_id) continue;
    if (!same_owner(old->scope, after.scope) || (old->trusted() && !after.trusted())) {
      found.push_back(*old);
    }
  }
  return found;
}

void reinstate(CurationPass& pass, Memory memory) {
  const MemoryId id = memory.id;
  memory.own_details().retired.reset();
  pass.store.apply(Edited{std::move(memory)}, pass.time);
  const Memory& stored = *pass.store.find(id);
  // Facts that were stored since may still replace it, or a part of it.
  for (const Assertion& said : assertions_of(stored)) {
    for (const Memory* other :
         pass.store.find_all(slot_key(stored.scope, said.slot, Status::live))) {
      const bool is_newer = other != &stored && other->time >= stored.time;
      if (is_newer && other->trusted() && !other->retired()) supersede_conflicting(pass, *other);
    }
  }
  enforce_cap(pass, stored);
}

}  // namespace

void curate_edit(CurationPass& pass, Memory memory) {
  const MemoryId id = memory.id;
  const Memory& before = *pass.store.find(id);
  if (memory.text != before.text) redescribe(memory, before);
  describe(memory);
  std::vector<Memory> returning = wrongly_superseded(pass.store, before, memory);
  pass.store.apply(Edited{std::move(memory)}, pass.time);

  const Memory& stored = *pass.store.find(id);
  if (pass.is_live(stored)) {
    absorb_duplicates(pass, stored);
    supersede_conflicting(pass, stored);
    consolidate(pass, stored);
  }
  enforce_cap(pass, stored);
  for (Memory& old : returning) reinstate(pass, std::move(old));
}

}  // namespace memory_lab
