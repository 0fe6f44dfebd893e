#include "core/experiments/diagnosis/store_finding.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "core/agent/exchange/exchange.hpp"
#include "core/base/limits.hpp"
#include "core/long_term/policies/reading/read_policies.hpp"
#include "core/long_term/policies/writing/writes.hpp"

namespace memory_lab {
namespace {

/// The memories that hold the evidence, by how the agent stands to them.
struct Holders {
  std::set<MemoryId> live;
  /// The newest of the user's own that is no longer live.
  std::optional<Finding> retired;
  bool other_user = false;
};

Cause cause_of(Retirement::Reason reason) {
  if (reason == Retirement::Reason::superseded) return Cause::superseded;
  return reason == Retirement::Reason::expired ? Cause::expired : Cause::capped;
}

Holders holders_in(const RemedySearch& search, const StoreSettings& user) {
  const LongTermMemory& store = *search.state.long_term;
  const Filter visible = visible_to(user);
  const Instant now = store.rules().clock(search.time);
  Holders holders;
  for (const auto& [id, memory] : store.contents().memories) {
    if (!search.evidence.is_in(memory)) continue;
    if (!visible.admits(memory.scope)) {
      holders.other_user = true;
    } else if (const auto retirement = store.rules().retirement(memory, now)) {
      holders.retired = {.cause = cause_of(retirement->reason), .memory = id};
    } else {
      holders.live.insert(id);
    }
  }
  return holders;
}

/// Runs the agent's own recall with fewer and fewer limits, to see which of them stops the memory.
Finding recall_finding(const RemedySearch& search, Remedy trial,
                       const std::set<MemoryId>& holders) {
  const auto trace = [&] {
    return Exchange(search.state, trial.settings, trial.question, search.time).trace();
  };
  const auto best_in = [&](const Recall& recall) {
    return std::ranges::find_if(recall.hits,
                                [&](const Hit& hit) { return holders.contains(hit.id); });
  };
  const MemoryId first = *holders.begin();

  const Trace real = trace();
  if (const auto hit = best_in(real.recall); hit != real.recall.hits.end()) {
    const bool dropped = real.plan && std::ranges::count(real.plan->dropped, hit->id) > 0;
    return {.cause = dropped ? Cause::no_room : Cause::unknown, .memory = hit->id};
  }
  const RecallSettings& how = trial.settings.agent.recall;
  if (how.read == ReadPolicy::session_start ||
      (how.read == ReadPolicy::lazy && real.recall.cue.empty())) {
    return {.cause = Cause::not_read, .memory = first};
  }
  if (!search.can_recall(trial)) return {.cause = Cause::unknown, .memory = first};

  SearchSettings& wider = trial.settings.agent.recall.search;
  wider.k = limits::count;
  const Recall all = trace().recall;
  if (const auto hit = best_in(all); hit != all.hits.end()) {
    const auto rank = static_cast<std::size_t>(hit - all.hits.begin()) + 1;
    return {.cause = Cause::outranked, .rank = rank, .memory = hit->id};
  }

  wider.threshold = 0;
  const Recall weakest = trace().recall;
  Finding low{.cause = Cause::below_threshold, .threshold = all.threshold, .memory = first};
  if (const auto hit = best_in(weakest); hit != weakest.hits.end()) {
    low.relevance = hit->relevance;
    low.memory = hit->id;
    return low;
  }
  // A search by meaning scores every memory, so this one scored below 0.
  if (needs_vectors(weakest.method)) return low;
  return {.cause = Cause::no_shared_word, .memory = first};
}

std::optional<Finding> file_finding(const RemedySearch& search, Remedy remedy) {
  for (const auto& [path, text] : search.state.files.contents()) {
    if (!search.evidence.is_in(text)) continue;
    remedy.settings.agent.files.memory_tool = true;
    return Finding{.cause = Cause::in_file, .path = path, .remedy = search.by_file(remedy)};
  }
  return std::nullopt;
}

/// Storing it is tried on a copy of the state. It is no remedy if it pushes another memory out,
/// or if the write policy would have asked for consent.
std::optional<Remedy> by_storing(const RemedySearch& search, Remedy remedy) {
  remedy.remember = search.evidence.sentence;
  if (!held_back(remedy.remember, remedy.settings.agent.store.write).empty()) return std::nullopt;
  const State copy = State::restore(search.state.snapshot());
  LongTermMemory& store = *copy.long_term;
  if (store.is_full() ||
      store.write(remedy.memory_for(store, search.time), search.time).size() > 1) {
    return std::nullopt;
  }
  const RemedySearch on_copy{copy, search.evidence, search.time, search.has_embedder};
  return on_copy.by_recall(remedy);
}

}  // namespace

Finding store_finding(const RemedySearch& search, const Remedy& unchanged,
                      const Provenance& provenance) {
  const Holders holders = holders_in(search, unchanged.settings.agent.store);
  if (!holders.live.empty()) {
    Finding finding = recall_finding(search, unchanged, holders.live);
    if (finding.cause != Cause::unknown) finding.remedy = search.by_recall(unchanged);
    return finding;
  }
  if (holders.retired) return *holders.retired;
  if (provenance.belongs_to_other()) return {.cause = Cause::other_user};
  if (auto finding = file_finding(search, unchanged)) return *finding;
  if (holders.other_user && !provenance.said_by_user) return {.cause = Cause::other_user};
  if (provenance.was_stored) return {.cause = Cause::deleted};
  if (provenance.may_have_been_stored) return {.cause = Cause::maybe_deleted};
  if (provenance.was_withheld) return {.cause = Cause::withheld};
  return {.cause = Cause::never_stored, .remedy = by_storing(search, unchanged)};
}

}  // namespace memory_lab
