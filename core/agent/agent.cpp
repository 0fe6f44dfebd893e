#include "core/agent/agent.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <variant>

#include "core/agent/store_room.hpp"
#include "core/base/limits.hpp"
#include "core/files/index.hpp"
#include "core/long_term/policies/reading/read_policies.hpp"
#include "core/long_term/policies/writing/exchange_writes.hpp"
#include "core/long_term/recall/recorded_recall.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

Agent::Agent(const State& state)
    : Agent(Replay{.journal = Journal(state.snapshot()), .state = state}) {}

Agent::Agent(Replay replay) : state_(std::move(replay.state)), journal_(std::move(replay.journal)) {
  check_settings(state_.agent_settings);
  const auto listener = [this](const auto& change, const Instant& time) {
    journal_.record({.change = change, .time = time});
  };
  subscriptions_ = {state_.short_term->changes().subscribe(listener),
                    state_.long_term->changes().subscribe(listener)};
}

void Agent::configure(const Settings& settings, const Instant& time) {
  check_settings(settings.agent);
  state_.short_term->configure(settings.window, time);
  if (settings.agent != state_.agent_settings) record(AgentConfigured{settings.agent}, time);
}

void Agent::new_session(const Instant& time) {
  state_.short_term->start_session(time);
  change_files(index_repair(state_.files), time);
}

void Agent::change_files(std::span<const FileChange> changes, const Instant& time) {
  if (!changes.empty()) record(event_for(changes), time);
}

void Agent::note(Note note, const Instant& time) {
  check_filled_text(note.name, "name");
  check_text(note.value, "value");
  record(std::move(note), time);
}

void Agent::append(std::string_view lines) {
  read_events(lines, journal_, state_, [this](Event event) {
    replay_event(state_, event);
    // The journal hears of a change to either memory from that memory.
    if (std::holds_alternative<AgentEvent>(event.change)) journal_.record(std::move(event));
  });
}

PendingExchange Agent::begin(std::string message, const Instant& time) const {
  check_filled_text(message, "message");
  check_room_for(message, "");
  return {.exchange = Exchange(state_, state_.settings(), std::move(message), time),
          .basis = journal_.size(),
          .time = time};
}

Trace Agent::commit(const PendingExchange& pending) {
  if (pending.exchange.request() != nullptr) {
    throw Error(ErrorCode::conflict, "The exchange is still waiting for a model.");
  }
  if (pending.basis < journal_.session_start()) {
    throw Error(ErrorCode::conflict,
                "A new session began while the model was answering. Nothing was stored.");
  }

  const auto& tool_loop = pending.exchange.tool_loop();
  const auto file_changes =
      tool_loop ? tool_loop->changes_to(state_.files) : std::vector<FileChange>();

  Trace trace = pending.exchange.trace();
  check_room_for(trace.message, trace.reply.text);
  const std::size_t place = state_.short_term->history().size();
  AgentSettings marked = state_.agent_settings;
  marked.recall.loaded_before = session_mark(*state_.long_term, marked.recall, place == 0);
  if (const auto& attempt = pending.exchange.summary_attempt()) {
    state_.short_term->apply(*attempt, pending.time);
  }
  state_.short_term->add({{.role = Role::user, .content = trace.message},
                          {.role = Role::assistant, .content = trace.reply.text}},
                         pending.time);
  trace.written.turns = {place, place + 1};
  ExchangeWrites& writes = trace.written.store;
  const bool keeps_reply = writes.settings.write == WritePolicy::all && !repeats_forgotten(trace);
  writes.decisions = write_exchange(
      *state_.long_term, writes.settings, trace.message, keeps_reply ? trace.reply.text : "",
      state_.short_term->history().turns().first(place), pending.time);
  change_files(file_changes, pending.time);

  Exchanged event{.basis = pending.basis,
                  .message_turn = place,
                  .reply_turn = place + 1,
                  .model = trace.reply.model,
                  .is_mock = trace.reply.is_mock,
                  .mock_version = trace.reply.mock_version,
                  .usage = trace.reply.usage,
                  .decisions = writes.decisions,
                  .tool_rounds = trace.tool_rounds};
  for (const Hit& hit : trace.recall.hits) event.recalled.push_back(hit.memory.id);
  event.scores = scores_to_record(trace.recall);
  for (ToolRound& round : event.tool_rounds) round.results.clear();
  record(std::move(event), pending.time);
  if (marked != state_.agent_settings) record(AgentConfigured{marked}, pending.time);
  return trace;
}

Replay Agent::branch(std::size_t offset) const {
  return {.journal = journal_.prefix(offset), .state = journal_.state_at(offset)};
}

void Agent::check_room_for(const std::string& message, const std::string& reply) const {
  const std::array turns{Message{.role = Role::user, .content = message},
                         Message{.role = Role::assistant, .content = reply}};
  state_.short_term->check_room_for(turns);
  check_room_in_store(*state_.long_term, turns, state_.agent_settings.store.write);
}

bool Agent::repeats_forgotten(const Trace& trace) {
  if (forgotten_.session_start != journal_.session_start()) {
    forgotten_ = {.session_start = journal_.session_start()};
  }
  for (const std::size_t turn : journal_.forgotten_turns().subspan(forgotten_.count)) {
    ++forgotten_.count;
    if (!forgotten_.turns.insert(turn).second) continue;
    const Message& message = state_.short_term->history()[turn].message;
    forgotten_.giveaways.add(
        {.text = message.content, .speaker = message.role == Role::user ? "" : "assistant"});
  }
  const std::string& reply = trace.reply.text;
  const auto is_repeated = [&](const Hit& hit) {
    return state_.long_term->find(hit.memory.id) == nullptr &&
           mentions_any(reply, {&hit.memory, 1});
  };
  return forgotten_.giveaways.are_in(reply) || std::ranges::any_of(trace.recall.hits, is_repeated);
}

void Agent::record(AgentEvent event, const Instant& time) {
  Event entry{.change = std::move(event), .time = time};
  replay_event(state_, entry);
  journal_.record(std::move(entry));
}

}  // namespace memory_lab
