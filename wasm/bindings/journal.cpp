#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "core/agent/agent.hpp"
#include "core/agent/journal/event_json.hpp"
#include "core/agent/journal/journal_text.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::string length(const Agent& agent) { return to_json(agent.journal().size()); }

std::string revision(const Agent& agent) { return to_json(agent.journal().revision()); }

std::string whole_text(const Agent& agent) { return save_journal(agent.journal()); }

std::string text_from(const Agent& agent, const std::string& arguments) {
  return save_events(agent.journal(), count_argument(arguments, "offset"));
}

std::string notes(const Agent& agent) { return to_json(agent.journal().notes()); }

std::string offset_before(const Agent& agent, const std::string& arguments) {
  const Exchanged* exchange = agent.journal().exchange_of(count_argument(arguments, "turn"));
  return exchange == nullptr ? "null" : to_json(exchange->basis);
}

void note(Agent& agent, const std::string& arguments, const std::string& now) {
  agent.note(arguments_as<Note>(arguments), host_time(now));
}

std::shared_ptr<Agent> branch(const Agent& agent, const std::string& arguments) {
  return std::make_shared<Agent>(agent.branch(count_argument(arguments, "offset")));
}

std::shared_ptr<Agent> replay(const std::string& text) {
  return std::make_shared<Agent>(load_journal(text));
}

}  // namespace

EMSCRIPTEN_BINDINGS(journal) {
  expose<length>("journalLength");
  expose<revision>("journalRevision");
  expose<whole_text>("journalText");
  expose<text_from>("journalTextFrom");
  expose<notes>("journalNotes");
  expose<offset_before>("offsetBefore");
  expose<note>("addNote");
  expose<branch>("branchAgent");
  expose<replay>("replayAgent");
}

}  // namespace memory_lab::bindings
