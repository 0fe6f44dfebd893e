#include "core/agent/journal/journal_text.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/agent/journal/event_json.hpp"
#include "core/agent/state/state_json.hpp"
#include "core/base/json/file_format.hpp"
#include "core/base/json/parser.hpp"
#include "core/base/limits.hpp"
#include "core/base/spacing.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

/// A migration of this format is given the header and then each event, a line at a time.
constexpr FileFormat journal_format{.name = "memory-lab/journal", .migrations = {}};

std::string finish_with_events(JsonWriter json, std::span<const Event> events) {
  for (const Event& event : events) {
    json.value(event);
    json.end_line();
  }
  std::string text = std::move(json).take();
  check_file_size(text.size());
  return text;
}

/// Walks the lines of a text that are not blank.
class Lines {
 public:
  explicit Lines(std::string_view text, std::size_t lines_before = 0)
      : rest_(text), number_(lines_before) {}

  bool next() {
    while (!rest_.empty()) {
      line_ = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
      ++number_;
      if (!is_blank(line_)) return true;
    }
    return false;
  }

  [[nodiscard]] JsonDocument parse() const { return {line_, JsonDocument::Source::file, number_}; }

 private:
  std::string_view rest_;
  std::string_view line_;
  std::size_t number_;
};

/// An exchange is later used to look up turns and offsets, so it must point at real ones.
void check_exchange(const Exchanged& exchange, const Journal& journal, const State& state) {
  if (exchange.basis < journal.session_start() || exchange.basis > journal.size()) {
    throw invalid_field("basis", "must be an earlier offset in the same conversation");
  }
  if (exchange.reply_turn >= state.short_term->history().size()) {
    throw invalid_field("replyTurn", "must be a turn of the conversation");
  }
  if (exchange.message_turn >= exchange.reply_turn) {
    throw invalid_field("messageTurn", "must come before replyTurn");
  }
}

void read_event(const JsonDocument& line, const Journal& journal, const State& state,
                const std::function<void(Event)>& apply) {
  auto event = line.root().as<Event>();
  line.root().object().check([&] {
    if (const auto* exchange = change_in<AgentEvent, Exchanged>(event)) {
      check_exchange(*exchange, journal, state);
    }
    apply(std::move(event));
  });
}

}  // namespace

std::string save_journal(const Journal& journal) {
  JsonWriter json;
  json.object([&] {
    journal_format.write_header(json);
    json.field("start", journal.start());
  });
  json.end_line();
  return finish_with_events(std::move(json), journal.events());
}

std::string save_events(const Journal& journal, std::size_t offset) {
  journal.check_offset(offset);
  return finish_with_events(JsonWriter(), journal.events().subspan(offset));
}

Replay load_journal(std::string_view text) {
  check_file_size(text.size());
  Lines lines(without_bom(text));
  if (!lines.next()) throw Error(ErrorCode::invalid_file, "The journal is empty.");

  JsonDocument header = lines.parse();
  const std::size_t version = journal_format.version_of(header);
  JsonObject fields = journal_format.open(header);
  State state = State::restore(fields.get("start").as<Snapshot>());
  fields.finish();

  Replay replay{.journal = Journal(state.snapshot()), .state = std::move(state)};
  const std::function<void(Event)> apply = [&](Event event) {
    replay_event(replay.state, event);
    replay.journal.record(std::move(event));
  };
  while (lines.next()) {
    JsonDocument line = lines.parse();
    journal_format.migrate(line, version);
    read_event(line, replay.journal, replay.state, apply);
  }
  return replay;
}

void read_events(std::string_view text, const Journal& journal, const State& state,
                 const std::function<void(Event)>& apply) {
  check_file_size(text.size());
  Lines lines(text, 1 + journal.size());
  while (lines.next()) read_event(lines.parse(), journal, state, apply);
}

}  // namespace memory_lab
