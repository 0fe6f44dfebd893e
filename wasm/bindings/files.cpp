#include <string>
#include <utility>

#include "core/agent/agent.hpp"
#include "core/base/spacing.hpp"
#include "core/base/text/pieces.hpp"
#include "core/files/files_json.hpp"
#include "core/files/index.hpp"
#include "core/model/mock/mock_calls.hpp"
#include "core/model/model_json.hpp"
#include "core/model/tool/memory_tool.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

std::string run(Agent& agent, const std::string& command, const std::string& now) {
  ToolResult result = call_memory_tool(agent.state().files, command);
  agent.change_files(std::exchange(result.changes, {}), host_time(now));
  return to_json(result);
}

std::string describe(const Agent& agent) {
  const Folder& folder = agent.state().files;
  const IndexFaults faults = faults_in(folder);
  JsonWriter json;
  json.object([&] {
    write_fields(json, folder);
    json.field("orphans", faults.orphans);
    json.field("missing", faults.missing);
  });
  return std::move(json).take();
}

Entry read_entry(JsonObject& fields, const std::string& now) {
  Entry entry{.created = time_option(fields, now), .text = fields.get("text").text()};
  check_filled_text(entry.text, "text");
  if (const auto type = fields.find("type")) entry.type = type->choice<EntryType>();
  const auto name = fields.find("name");
  entry.id = id_from(name ? name->text() : entry.text);
  if (const auto tags = fields.find("tags")) {
    for (const JsonValue& tag : tags->items()) {
      entry.tags += joined({entry.tags.empty() ? "" : ", ", one_line(tag.text())});
    }
  }
  return entry;
}

std::string write_entry(Agent& agent, const std::string& arguments, const std::string& now) {
  bool cut_off = false;
  const Entry entry = read_arguments(arguments, [&](JsonObject& fields) {
    if (const auto cut = fields.find("cutOff")) cut_off = cut->boolean();
    return read_entry(fields, now);
  });
  EntryWrite steps = plan_write(agent.state().files, entry);
  agent.change_files(std::move(steps.entry), *entry.created);
  if (!cut_off) agent.change_files(std::move(steps.index), *entry.created);
  return to_json(steps.path);
}

void repair(Agent& agent, const std::string& now) {
  agent.change_files(index_repair(agent.state().files), host_time(now));
}

void replace_all(Agent& agent, const std::string& arguments, const std::string& now) {
  agent.change_files(agent.state().files.changes_to(arguments_as<Folder>(arguments)),
                     host_time(now));
}

std::string mock_calls(const std::string& arguments) {
  const auto request = arguments_as<ModelRequest>(arguments);
  if (request.messages.empty()) return "[]";
  return to_json(mock_tool_calls(request.messages.back().content, request.rounds));
}

}  // namespace

EMSCRIPTEN_BINDINGS(files) {
  expose<run>("runMemoryTool");
  expose<describe>("describeFiles");
  expose<write_entry>("writeEntry");
  expose<repair>("repairIndex");
  expose<replace_all>("replaceFiles");
  expose<mock_calls>("mockToolCalls");
}

}  // namespace memory_lab::bindings
