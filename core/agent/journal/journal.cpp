#include "core/agent/journal/journal.hpp"

#include <string>
#include <variant>

#include "memory_lab/error.hpp"

namespace memory_lab {

void Journal::record(Event event) {
  const std::size_t place = size();
  if (const auto* store = std::get_if<StoreEvent>(&event.change)) {
    if (const auto erased = erased_by(*store)) redact(*erased);
    if (const Memory* memory = memory_in(*store)) mentions_.emplace(memory->id, place);
    if (const auto* forgotten = std::get_if<Forgotten>(store)) {
      const auto [first, last] = source_turns_.equal_range(forgotten->id);
      for (auto source = first; source != last; ++source)
        forgotten_turns_.push_back(source->second);
    }
  } else if (const auto* exchange = change_in<AgentEvent, Exchanged>(event)) {
    exchanges_[exchange->message_turn] = place;
    exchanges_[exchange->reply_turn] = place;
    for (const Decision& decision : exchange->decisions) {
      if (decision.action != Decision::Action::added) continue;
      source_turns_.emplace(decision.id, exchange->message_turn);
      source_turns_.emplace(decision.id, exchange->reply_turn);
    }
  } else if (change_in<WindowEvent, SessionStarted>(event) != nullptr) {
    exchanges_.clear();
    source_turns_.clear();
    forgotten_turns_.clear();
    session_start_ = place + 1;
  }
  events_.push_back(std::move(event));
}

void Journal::redact(MemoryId id) {
  const auto [first, last] = mentions_.equal_range(id);
  for (auto mention = first; mention != last; ++mention) {
    events_[mention->second].change = StoreEvent(Redacted{id});
  }
  if (mentions_.erase(id) + start_.store.memories.erase(id) > 0) ++revision_;
}

std::vector<Note> Journal::notes() const {
  std::vector<Note> notes;
  for (const Event& event : events_) {
    if (const auto* note = change_in<AgentEvent, Note>(event)) notes.push_back(*note);
  }
  return notes;
}

const Exchanged* Journal::exchange_of(std::size_t turn) const {
  const auto found = exchanges_.find(turn);
  if (found == exchanges_.end()) return nullptr;
  return change_in<AgentEvent, Exchanged>(events_[found->second]);
}

State Journal::state_at(std::size_t offset) const {
  check_offset(offset);
  State state = State::restore(start_);
  for (const Event& event : events().first(offset)) replay_event(state, event);
  return state;
}

Journal Journal::prefix(std::size_t offset) const {
  check_offset(offset);
  Journal copy(start_);
  for (const Event& event : events().first(offset)) copy.record(event);
  return copy;
}

void Journal::check_offset(std::size_t offset) const {
  if (offset > size()) {
    throw invalid_field("offset", "must be at most " + std::to_string(size()) +
                                      ", the number of events in the journal");
  }
}

}  // namespace memory_lab
