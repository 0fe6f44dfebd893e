#include "core/long_term/policies/reading/read_policies.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/base/text/words.hpp"
#include "core/language/patterns.hpp"
#include "core/long_term/index/terms/term.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

using Memories = std::vector<const Memory*>;

constexpr std::size_t loaded_at_start = 10;
constexpr std::size_t max_profile_facts = 100;
/// Under the lazy policy, the store is searched only if the message has one of these phrases.
constexpr Pattern past_reference =
    "before|last time|earlier|you mentioned|we [have] discussed|remember";

std::string cue_in(std::string_view message) {
  const std::vector<Term> terms = terms_in(message, message);
  const Terms start = Terms(terms).subspan(position_of(terms, past_reference));
  Terms rest = start;
  return skip(rest, past_reference) ? folded_text(start.first(start.size() - rest.size())) : "";
}

/// Returns up to `most` of the newest memories. Untrusted ones are the first to be left out.
Memories newest(Memories memories, std::size_t most) {
  std::ranges::sort(memories, {}, [](const Memory* memory) {
    return std::tuple(memory->trusted(), memory->time.milliseconds(), memory->id);
  });
  const auto kept = std::span(memories).last(std::min(most, memories.size()));
  return {kept.begin(), kept.end()};
}

/// Collects the hits of one read of the store, and takes no memory twice.
class HitCollector {
 public:
  HitCollector(const Records& store, const StoreReader& reader, std::string_view message)
      : store_(store), options_{reader.how.search, visible_to(reader.who), reader.time} {
    recall_ = start_recall(store, message, options_);
    recall_.read = reader.how.read;
  }

  void load_newest(MemoryId before) {
    Memories known = store_.select(options_.scope, options_.time);
    std::erase_if(known, [&](const Memory* memory) { return memory->id >= before; });
    add(newest(known, loaded_at_start), FoundBy::session_start);
  }

  void load_profile() {
    add(newest(trusted(MemoryKind::fact), max_profile_facts), FoundBy::profile);
  }

  void search_on_cue() {
    recall_.cue = cue_in(recall_.query);
    if (!recall_.cue.empty()) search();
  }

  void search() {
    load_procedures();
    RecallOptions options = options_;
    options.search.k += taken_.size();
    Ranking ranking = find_best(store_, recall_.query, options);
    const double least = options.search.threshold.value_or(default_threshold(ranking.method));
    std::erase_if(ranking.best, [&](const Ranked& one) {
      return taken_.contains(one.id) || one.relevance < least;
    });
    if (ranking.best.size() > options_.search.k) ranking.best.resize(options_.search.k);
    recall_.method = ranking.method;
    recall_.threshold = least;
    add_hits(recall_, store_, std::move(ranking.best));
  }

  Recall take() { return std::move(recall_); }

 private:
  [[nodiscard]] Memories trusted(MemoryKind kind) const {
    const Instant now = store_.rules().clock(options_.time);
    Memories memories = store_.find_all(kind_key(options_.scope.user_id.value_or(""), kind));
    std::erase_if(memories, [&](const Memory* memory) {
      return !memory->trusted() || !options_.scope.admits(*memory, store_.rules(), now);
    });
    return memories;
  }

  void load_procedures() {
    Memories procedures = trusted(MemoryKind::procedure);
    std::erase_if(procedures, [&](const Memory* procedure) {
      const std::vector<std::string> task = content_words(procedure->details().task);
      return task.empty() ||
             shared_words(task, recall_.query, RecallMethod::keyword).size() < task.size();
    });
    add(newest(procedures, options_.search.k), FoundBy::task);
  }

  void add(const Memories& memories, FoundBy found_by) {
    std::vector<Ranked> found;
    for (const Memory* memory : memories) {
      found.push_back({{.id = memory->id, .relevance = 1}, found_by});
      taken_.insert(memory->id);
    }
    rank(found, store_, options_);
    add_hits(recall_, store_, std::move(found));
  }

  const Records& store_;
  RecallOptions options_;
  Recall recall_;
  std::set<MemoryId> taken_;
};

}  // namespace

Filter visible_to(const StoreSettings& agent) {
  Filter filter{.user_id = agent.user_id};
  if (!agent.agent_id.empty()) filter.agent_id = agent.agent_id;
  return filter;
}

Recall read_for_prompt(const Records& store, const StoreReader& reader, std::string_view message) {
  HitCollector read(store, reader, message);
  if (const auto mark = session_mark(store, reader.how, reader.opens_session)) {
    read.load_newest(*mark);
  } else if (reader.how.read == ReadPolicy::lazy) {
    read.search_on_cue();
  } else {
    if (reader.how.read == ReadPolicy::profile) read.load_profile();
    read.search();
  }
  return read.take();
}

std::optional<MemoryId> session_mark(const Records& store, const RecallSettings& settings,
                                     bool opens_session) {
  if (settings.read != ReadPolicy::session_start) return std::nullopt;
  const MemoryId next = store.contents().next_id;
  return opens_session ? next : settings.loaded_before.value_or(next);
}

}  // namespace memory_lab
