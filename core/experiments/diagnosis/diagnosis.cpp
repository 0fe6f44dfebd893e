#include "core/experiments/diagnosis/diagnosis.hpp"

#include <algorithm>
#include <utility>

#include "core/agent/exchange/exchange.hpp"
#include "core/base/limits.hpp"
#include "core/experiments/diagnosis/provenance.hpp"
#include "core/experiments/diagnosis/store_finding.hpp"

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
    if (!evidence.is_in(message.content, message.role)) continue;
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

Finding window_finding(const RemedySearch& search, const Remedy& unchanged, std::size_t turn) {
  const Exchange exchange(search.state, unchanged.settings, unchanged.question, search.time);
  const Fate fate = fate_of(exchange.trace().window, turn);
  if (fate == Fate::summarised) return {.cause = Cause::summary_lost};
  WindowSettings settings = unchanged.settings.window;
  settings.token_budget = exchange.trace().token_budget;
  return {.cause = Cause::fell_out,
          .at_turn = pushed_out_by(search.state.short_term->history(), turn, settings)};
}

std::optional<Remedy> window_remedy(const RemedySearch& search, Remedy remedy) {
  if (auto found = search.by_raising_limits(remedy, Route::window)) return found;
  // A larger budget cannot restore what a model left out of its summary, but a strategy without
  // summaries can show the original turn.
  remedy.settings.window.strategy = Strategy::drop_oldest;
  return search.by_raising_limits(remedy, Route::window);
}

Diagnosis diagnose_one(const Agent& agent, const Evidence& evidence, const Inquiry& inquiry) {
  const State& state = agent.state();
  const Remedy unchanged{.settings = state.settings(), .question = inquiry.question};
  const RemedySearch search{state, evidence, inquiry.time, inquiry.has_embedder};
  Diagnosis diagnosis{.sentence = evidence.sentence,
                      .turn = turn_holding(state.short_term->history(), evidence),
                      .settings = unchanged.settings};
  for (const Route route : {Route::window, Route::store, Route::files}) {
    if (search.works(unchanged, route)) return diagnosis;
  }

  const Provenance provenance =
      provenance_of(evidence, agent.journal(), state.agent_settings.store);
  const Finding in_store = store_finding(search, unchanged, provenance);
  if (diagnosis.turn) {
    Finding in_window = window_finding(search, unchanged, *diagnosis.turn);
    // A wider window shows every turn from this one on, whoever said it.
    const bool is_allowed = in_store.cause != Cause::deleted &&
                            in_store.cause != Cause::other_user &&
                            provenance.last_turn_of_other < diagnosis.turn;
    if (is_allowed) in_window.remedy = window_remedy(search, unchanged);
    diagnosis.findings.push_back(std::move(in_window));
  }
  diagnosis.findings.push_back(in_store);
  return diagnosis;
}

}  // namespace

Diagnosis diagnose(const Agent& agent, const Inquiry& inquiry) {
  check_filled_text(inquiry.said, "said");
  check_filled_text(inquiry.question, "question");
  Diagnosis diagnosis;
  for (const Evidence& evidence : evidence_in(inquiry.said, inquiry.question)) {
    diagnosis = diagnose_one(agent, evidence, inquiry);
    if (!diagnosis.findings.empty()) break;
  }
  return diagnosis;
}

void apply_remedy(Agent& agent, const Remedy& remedy, const Instant& time) {
  check_settings(remedy.settings.window);
  check_settings(remedy.settings.agent);
  LongTermMemory& store = *agent.state().long_term;
  if (!remedy.remember.empty()) store.remember(remedy.memory_for(store, time), time);
  agent.configure(remedy.settings, time);
}

}  // namespace memory_lab
