#include "core/long_term/curation/caps.hpp"

#include <cstddef>

#include "core/long_term/store/keys.hpp"

namespace memory_lab {

void enforce_cap(CurationPass& pass, const Memory& memory) {
  const StoreRules& rules = pass.store.rules();
  const std::size_t cap = rules.caps.of(memory.kind);
  if (cap == 0) return;
  const Key key = cap_key(memory);
  const std::size_t count = pass.store.secondary_index().count_under_cap(key);
  if (count <= cap) return;

  const Instant now = pass.now();
  const Retirement eviction{.reason = Retirement::Reason::evicted, .time = now};
  for (const MemoryId id : pass.store.secondary_index().find(key, count - cap)) {
    const Memory& weakest = *pass.store.find(id);
    if (!same_owner(weakest.scope, memory.scope)) continue;
    pass.retire(id, rules.retirement(weakest, now).value_or(eviction));
  }
}

}  // namespace memory_lab
