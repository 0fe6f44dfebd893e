#include "core/experiments/diagnosis/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/agent/exchange/exchange.hpp"
#include "core/base/limits.hpp"
#include "core/base/text/words.hpp"
#include "core/long_term/recall/recall.hpp"

namespace memory_lab {
namespace {

Fate fate_of(const Window& window, std::size_t turn) {
  return std::ranges::upper_bound(window.runs, turn, {}, &TurnRun::to)->fate;
}

/// Finds the newest turn of the user that holds the evidence, or else the newest other turn that
/// does.
std::optional<std::size_t> turn_holding(const History& history, const Evidence& evidence) {
  std::optional<std::size_t> echo;
  for (std::size_t place = history.size(); place-- > 0;) {
    const Message& message = history[place].message;
    if (!evidence.is_in(message.content)) continue;
    if (message.role == Role::user) return place;
    if (!echo) echo = place;
  }
  return echo;
}

/// Finds, by binary search, the turn whose arrival pushed `turn` out of the window. It assumes that
/// the settings never changed.
std::size_t pushed_out_by(const History& history, std::size_t turn,
                          const WindowSettings& settings) {
  std::size_t first = turn;
  for (std::size_t last = history.size() - 1; first < last;) {
    const std::size_t middle = (first + last) / 2;
    Conversation then;
    for (const Turn& said : history.turns().first(middle + 1)) then.turns.push_back(said.message);
    if (fate_of(ShortTermMemory(settings, std::move(then)).select(settings), turn) == Fate::kept) {
      first = middle + 1;
    } else {
      last = middle;
    }
  }
  return first;
}

Finding window_finding(const RemedySearch& search, Remedy unchanged, std::size_t turn) {
  const Exchange exchange(search.state, unchanged.settings, unchanged.question, search.time);
  Finding finding{.cause = Cause::summary_lost, .remedy = search.by_raising_limits(unchanged)};
  if (fate_of(exchange.trace().window, turn) != Fate::summarised) {
    WindowSettings settings = unchanged.settings.window;
    settings.token_budget = exchange.trace().token_budget;
    finding.cause = Cause::fell_out;
    finding.at_turn = pushed_out_by(search.state.short_term->history(), turn, settings);
  }
  if (!finding.remedy) {
    // A larger budget cannot restore what a model left out of its summary, but a strategy without
    // summaries can show the original turn.
    unchanged.settings.window.strategy = Strategy::drop_oldest;
    finding.remedy = search.by_raising_limits(unchanged);
  }
  return finding;
}

using Relaxation = void (*)(RecallSettings&);

/// Changes that read more of the store, with the smallest change first.
constexpr auto relaxations = std::to_array<Relaxation>({
    [](RecallSettings& /*unchanged*/) {},
    [](RecallSettings& how) { how.read = ReadPolicy::proactive; },
    [](RecallSettings& how) { how.search.threshold = 0; },
    [](RecallSettings& how) { how.search.method = RecallMethod::keyword; },
    [](RecallSettings& how) { how.read = ReadPolicy::profile; },
});

/// Tries higher limits, then other ways of reading, and then adds a word of the memory to the
/// question.
std::optional<Remedy> recall_remedy(const RemedySearch& search, const Remedy& start,
                                    const std::string& memory) {
  Remedy reworded = start;
  const std::vector<std::string> words = content_words(memory);
  const auto word = std::ranges::find_if(words, [](const auto& own) { return own != "user"; });
  if (word != words.end()) reworded.question += " (" + *word + ')';

  for (const Remedy* base : {&start, &std::as_const(reworded)}) {
    for (const Relaxation relax : relaxations) {
      Remedy remedy = *base;
      relax(remedy.settings.agent.recall);
      if (auto found = search.by_raising_limits(remedy)) return found;
    }
  }
  return std::nullopt;
}

Finding never_stored(const RemedySearch& search, Remedy remedy) {
  remedy.remember = search.evidence.sentence();
  const State copy = State::restore(search.state.snapshot());
  copy.long_term->remember({.text = remedy.remember,
                            .time = search.time,
                            .scope = {.user_id = remedy.settings.agent.store.user_id}},
                           search.time);
  return {
      .cause = Cause::never_stored,
      .remedy = recall_remedy({copy, search.evidence, search.time, true}, remedy, remedy.remember)};
}

Finding store_finding(const RemedySearch& search, const Remedy& unchanged) {
  const LongTermMemory& store = *search.state.long_term;
  RecallOptions options{.scope = {.user_id = unchanged.settings.agent.store.user_id}};
  const std::vector<Memory> memories = store.list(options.scope, search.time);
  const auto is_wanted = [&](const Memory& memory) { return search.evidence.is_in(memory.text); };
  const auto stored = std::ranges::find_if(memories, is_wanted);
  if (stored == memories.end()) return never_stored(search, unchanged);

  Finding finding{.cause = Cause::no_shared_word,
                  .remedy = recall_remedy(search, unchanged, stored->text)};
  Remedy unlimited = unchanged;
  unlimited.settings.agent.recall.search.k = limits::count;
  const Exchange exchange(search.state, unlimited.settings, unlimited.question, search.time);
  const std::vector<Hit>& hits = exchange.trace().recall.hits;
  options.search.k = limits::count;
  if (const auto hit = std::ranges::find_if(hits, is_wanted, &Hit::memory); hit != hits.end()) {
    finding.cause = Cause::outranked;
    finding.rank = static_cast<std::size_t>(hit - hits.begin()) + 1;
  } else if (std::ranges::any_of(recall(store, unlimited.question, options).hits, is_wanted,
                                 &Hit::memory)) {
    finding.cause = Cause::not_read;
  }
  return finding;
}

}  // namespace

Diagnosis diagnose(const State& state, const std::string& said, const std::string& question,
                   const Instant& time) {
  check_filled_text(said, "said");
  check_filled_text(question, "question");
  const Evidence evidence(said, question);
  const Remedy unchanged{.settings = state.settings(), .question = question};
  const RemedySearch window{state, evidence, time, false};
  const RemedySearch store{state, evidence, time, true};

  Diagnosis diagnosis{.sentence = evidence.sentence(),
                      .turn = turn_holding(state.short_term->history(), evidence)};
  if (window.works(unchanged) || store.works(unchanged)) return diagnosis;
  if (diagnosis.turn) {
    diagnosis.findings.push_back(window_finding(window, unchanged, *diagnosis.turn));
  }
  diagnosis.findings.push_back(store_finding(store, unchanged));
  return diagnosis;
}

}  // namespace memory_lab
