#include "core/agent/journal/sessions.hpp"

#include <algorithm>
#include <span>

#include "core/long_term/curation/mentions.hpp"

namespace memory_lab {

std::vector<Session> sessions_in(const Journal& journal) {
  std::vector<Session> sessions{{.turns = journal.start().conversation.turns}};
  for (const Event& event : journal.events()) {
    Session& current = sessions.back();
    if (const auto* added = change_in<WindowEvent, TurnsAdded>(event)) {
      current.turns.insert(current.turns.end(), added->turns.begin(), added->turns.end());
    } else if (const auto* remembered = change_in<StoreEvent, Remembered>(event)) {
      current.stored.insert(remembered->memory.id);
    } else if (const auto* redacted = change_in<StoreEvent, Redacted>(event)) {
      // After an edit, this is all that is left of the event that first stored the memory.
      current.stored.insert(redacted->id);
    } else if (change_in<WindowEvent, SessionStarted>(event) != nullptr) {
      sessions.emplace_back();
    }
  }
  return sessions;
}

std::optional<SourceTurn> source_turn(const Journal& journal, const Memory& memory) {
  const std::optional<std::size_t> place = memory.details().turn;
  if (!place) return std::nullopt;

  const std::vector<Session> sessions = sessions_in(journal);
  const auto storing = std::ranges::find_if(
      sessions, [&](const Session& session) { return session.stored.contains(memory.id); });
  // A memory that came in a checkpoint may be from that checkpoint's conversation or from an older
  // one, so its words must confirm the turn.
  const bool from_checkpoint = storing == sessions.end();
  const auto index = from_checkpoint ? 0 : static_cast<std::size_t>(storing - sessions.begin());
  if (*place >= sessions[index].turns.size()) return std::nullopt;
  const Message& message = sessions[index].turns[*place];
  if (from_checkpoint && !mentions_any(message.content, std::span(&memory, 1))) return std::nullopt;

  return SourceTurn{.conversation = index + 1,
                    .is_present = index + 1 == sessions.size(),
                    .place = *place,
                    .message = message};
}

}  // namespace memory_lab
