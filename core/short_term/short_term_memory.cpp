#include "core/short_term/short_term_memory.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>

#include "core/base/limits.hpp"
#include "core/model/model_json.hpp"
#include "core/short_term/strategies/strategies.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

/// This leaves room in a file of 64 MB for the settings, a summary and the memory files.
constexpr std::size_t max_saved_bytes = 60 * limits::megabyte;

/// What a turn takes in a journal, as an event of its own. It takes no more in a checkpoint.
std::size_t saved_size(const Message& turn) {
  constexpr std::size_t event_bytes = 64;
  return to_json(turn).size() + event_bytes;
}

}  // namespace

ShortTermMemory::ShortTermMemory(const WindowSettings& settings, Conversation conversation)
    : settings_(settings) {
  check_settings(settings);
  check_addition(conversation.turns);
  for (Message& turn : conversation.turns) history_.append(std::move(turn));
  if (conversation.summary) change(SummaryAttempt{.summary = *std::move(conversation.summary)});
}

Conversation ShortTermMemory::conversation() const {
  Conversation conversation{.summary = summary_};
  conversation.turns.reserve(history_.size());
  for (const Turn& turn : history_.turns()) conversation.turns.push_back(turn.message);
  return conversation;
}

/// The newest turns that together stay under the budget, oldest first.
Window ShortTermMemory::window(Tokens budget) const {
  Tokens total = history_.system_tokens();
  std::size_t first = history_.size();
  while (first > 0) {
    total += cost_of(first - 1);
    if (total >= budget) break;
    --first;
  }
  return window_from(history_, first);
}

Tokens ShortTermMemory::cost_of(std::size_t place) const {
  const Turn& turn = history_[place];
  return turn.message.role == Role::system ? 0 : turn.tokens;
}

const SentenceIndex& ShortTermMemory::sentences() const {
  sentences_.update(history_.turns());
  return sentences_;
}

const CueIndex& ShortTermMemory::cues() const {
  cues_.update(history_.turns());
  return cues_;
}

std::size_t ShortTermMemory::read_ahead(Strategy strategy, std::size_t count) const {
  const auto advance = [&](auto& index) {
    const std::size_t read = index.turns_read();
    index.update(history_.turns().first(read + std::min(count, history_.size() - read)));
    return history_.size() - index.turns_read();
  };
  if (strategy == Strategy::importance) return advance(cues_);
  const bool summarises = strategy == Strategy::summarize || strategy == Strategy::hierarchical;
  return summarises ? advance(sentences_) : 0;
}

Window ShortTermMemory::select(const WindowSettings& settings) const {
  return select(settings, summary_);
}

Window ShortTermMemory::select(const WindowSettings& settings,
                               const std::optional<ModelSummary>& written) const {
  const Tokens needed = history_.system_tokens();
  if (needed > 0 && needed >= settings.token_budget) {
    throw Error(ErrorCode::over_budget,
                "The system turns alone take " + std::to_string(needed) +
                    " tokens and are never dropped. Raise the budget above that.",
                "tokenBudget");
  }
  return apply_strategy({.memory = *this, .settings = settings, .written = written});
}

void ShortTermMemory::check_room_for(std::span<const Message> turns) const {
  check_addition(turns);
  for (; turns_measured_ < history_.size(); ++turns_measured_) {
    saved_bytes_ += saved_size(history_[turns_measured_].message);
  }
  std::size_t bytes = saved_bytes_;
  for (const Message& turn : turns) bytes += saved_size(turn);
  if (bytes > max_saved_bytes) {
    throw Error(
        ErrorCode::too_large,
        "A conversation holds at most 60 MB, so that it can be saved. Start a new session.");
  }
}

void ShortTermMemory::add(std::vector<Message> turns, const Instant& time) {
  check_room_for(turns);
  apply(TurnsAdded{std::move(turns)}, time);
}

void ShortTermMemory::configure(const WindowSettings& settings, const Instant& time) {
  if (settings != settings_) apply(WindowConfigured{settings}, time);
}

void ShortTermMemory::start_session(const Instant& time) { apply(SessionStarted{}, time); }

void ShortTermMemory::apply(const WindowEvent& event, const Instant& time) {
  std::visit([this](const auto& alternative) { change(alternative); }, event);
  changes_.publish(event, time);
}

void ShortTermMemory::check_addition(std::span<const Message> turns) const {
  if (history_.size() + turns.size() > limits::items) {
    throw Error(ErrorCode::too_large,
                "A conversation holds at most 200,000 turns. Start a new session.");
  }
  for (const Message& turn : turns) check_message(turn);
}

void ShortTermMemory::change(const TurnsAdded& event) {
  check_addition(event.turns);
  for (const Message& turn : event.turns) history_.append(turn);
}

void ShortTermMemory::change(const WindowConfigured& event) {
  check_settings(event.settings);
  settings_ = event.settings;
}

void ShortTermMemory::change(const SessionStarted& /*event*/) {
  history_ = {};
  summary_.reset();
  sentences_ = {};
  cues_ = {};
  saved_bytes_ = 0;
  turns_measured_ = 0;
}

void ShortTermMemory::change(const SummaryAttempt& event) {
  if (event.summary.covers > history_.size()) {
    throw invalid_field("summary.covers", "must be at most the number of turns");
  }
  if (!event.summary.text.empty()) summary_ = event.summary;
}

}  // namespace memory_lab
