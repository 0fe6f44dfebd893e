#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/agent/state/state.hpp"
#include "core/files/folder.hpp"
#include "core/long_term/recall/recorded_recall.hpp"
#include "core/long_term/store/events.hpp"
#include "core/short_term/events.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

struct AgentConfigured {
  static constexpr std::string_view type = "agent-settings";
  AgentSettings settings;
};

/// Follows the events that an exchange wrote, with what is needed to compute its trace again.
struct Exchanged {
  static constexpr std::string_view type = "exchange";
  /// The journal's length when the prompt was built. Other events may come while a model thinks.
  std::size_t basis = 0;
  /// The places of the message and the reply in the history.
  std::size_t message_turn = 0;
  std::size_t reply_turn = 0;
  std::string model;
  bool is_mock = false;
  /// The first mock did not record its version.
  std::size_t mock_version = 1;
  std::optional<Usage> usage;
  std::vector<MemoryId> recalled;
  /// Of each of those, if they were found by meaning.
  std::optional<RecordedScores> scores;
  Decisions decisions;
  /// The calls that the model made. Their results are computed again.
  std::vector<ToolRound> tool_rounds;
};

/// A mark that the host left. It changes no memory.
struct Note {
  static constexpr std::string_view type = "note";
  std::string name;
  std::string value;
};

using AgentEvent = std::variant<AgentConfigured, Exchanged, Note, FilesChanged>;

/// Says what changed rather than what was asked for, so a replay never depends on today's rules.
struct Event {
  std::variant<WindowEvent, StoreEvent, AgentEvent> change;
  Instant time;
};

/// The event's change if it is a `Change` of that `Feature`, and otherwise null.
template <class Feature, class Change>
const Change* change_in(const Event& event) {
  return std::get_if<Change>(std::get_if<Feature>(&event.change));
}

/// Does to the state what the event records.
void replay_event(State& state, const Event& event);

}  // namespace memory_lab
