#include "core/long_term/curation/pass.hpp"

#include <utility>

#include "core/long_term/facts/assertions.hpp"

namespace memory_lab {

bool CurationPass::is_live(const Memory& memory) const {
  return !store.rules().retirement(memory, now());
}

const Memory& CurationPass::add(Memory&& memory, Decision::Action action) {
  memory.id = store.contents().next_id;
  const MemoryId id = memory.id;
  describe(memory);
  store.apply(Remembered{std::move(memory)}, time);
  const Memory& stored = *store.find(id);
  decisions.push_back({.action = action, .id = stored.id});
  return stored;
}

void CurationPass::retire(MemoryId id, const Retirement& retirement) {
  using enum Decision::Action;
  store.apply(Retired{.id = id, .retirement = retirement}, time);
  if (retirement.reason == Retirement::Reason::expired) return;
  decisions.push_back(
      {.action = retirement.by ? superseded : evicted, .id = id, .by = retirement.by});
}

}  // namespace memory_lab
