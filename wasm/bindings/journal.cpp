#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/agent/journal/journal_text.hpp"
#include "core/agent/journal/sessions.hpp"
#include "core/model/model_json.hpp"
#include "wasm/bindings/agent.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

using Conversations = std::vector<std::vector<Message>>;

std::size_t length(const Agent& agent) { return agent.journal().size(); }

std::size_t revision(const Agent& agent) { return agent.journal().revision(); }

std::string text(const Agent& agent, std::optional<std::size_t> offset) {
  return offset ? save_events(agent.journal(), *offset) : save_journal(agent.journal());
}

void append(Agent& agent, const std::string& lines) { agent.append(lines); }

Js<std::vector<Note>> notes(const Agent& agent) { return to_array(agent.journal().notes()); }

std::optional<std::size_t> offset_before(const Agent& agent, std::size_t turn) {
  const Exchanged* exchange = agent.journal().exchange_of(turn);
  if (exchange == nullptr) return std::nullopt;
  return exchange->basis;
}

Js<Conversations> conversations(const Agent& agent) {
  Conversations all;
  for (Session& session : sessions_in(agent.journal())) all.push_back(std::move(session.turns));
  return to_js(all);
}

std::optional<SourceTurn> source_of(const Agent& agent, const std::string& id) {
  const Memory* memory = agent.state().long_term->find(id_named(id));
  if (memory == nullptr) return std::nullopt;
  return source_turn(agent.journal(), *memory);
}

void note(Agent& agent, Note mark, const std::string& now) {
  agent.note(std::move(mark), host_time(now));
}

std::shared_ptr<Agent> branch(const Agent& agent, std::size_t offset) {
  return std::make_shared<Agent>(agent.branch(offset));
}

std::shared_ptr<Agent> replay(const std::string& journal) {
  return std::make_shared<Agent>(load_journal(journal));
}

}  // namespace

void bind_journal(const AgentClass& agent) {
  using namespace emscripten;
  register_api_type<Conversations>("Message[][]");
  register_type<Js<std::vector<Note>>>("Note[]");
  register_optional<SourceTurn>();
  value_object<Note>("Note").field("name", &Note::name).field("value", &Note::value);
  value_object<Message>("Message")
      .field("role", &Message::role)
      .field("content", &Message::content);
  value_object<SourceTurn>("SourceTurn")
      .field("conversation", &SourceTurn::conversation)
      .field("isPresent", &SourceTurn::is_present)
      .field("place", &SourceTurn::place)
      .field("message", &SourceTurn::message);

  agent.class_function("replay(text)", guarded<replay>, never_null)
      .property("journalLength", &length)
      .property("journalRevision", &revision)
      .function("journalText(offset)", guarded<text>)
      .function("appendToJournal(lines)", guarded<append>)
      .function("notes", guarded<notes>)
      .function("offsetBefore(turn)", guarded<offset_before>)
      .function("conversations", guarded<conversations>)
      .function("sourceOf(id)", guarded<source_of>)
      .function("note(note, now)", guarded<note>)
      .function("branch(offset)", guarded<branch>, never_null);
}

}  // namespace memory_lab::bindings
