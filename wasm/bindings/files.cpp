#include <string>
#include <utility>
#include <vector>

#include "core/files/files_json.hpp"
#include "core/files/index.hpp"
#include "core/long_term/store/memory_json.hpp"
#include "core/model/tool/memory_tool.hpp"
#include "wasm/bindings/agent.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

struct MemoryFile {
  std::string path;
  std::string text;
};

struct Faults {
  Js<std::vector<std::string>> orphans;
  Js<std::vector<std::string>> missing;
};

ToolResult run(Agent& agent, const std::string& command, const std::string& now) {
  ToolResult result = call_memory_tool(agent.state().files, command);
  agent.change_files(std::exchange(result.changes, {}), host_time(now));
  return result;
}

Js<std::vector<MemoryFile>> list(const Agent& agent) {
  std::vector<MemoryFile> files;
  for (const auto& [path, text] : agent.state().files.contents()) {
    if (!path.ends_with('/')) files.push_back({path, text});
  }
  return to_array(files);
}

Faults check(const Agent& agent) {
  const IndexFaults faults = faults_in(agent.state().files);
  return {to_array(faults.orphans), to_array(faults.missing)};
}

Entry read_entry(JsonObject& fields, const std::string& now) {
  Entry entry{.created = time_option(fields, now), .text = fields.get("text").text()};
  check_filled_text(entry.text, "text");
  if (const auto type = fields.find("type")) entry.type = type->choice<EntryType>();
  const auto name = fields.find("name");
  entry.id = id_from(name ? name->text() : entry.text);
  if (const auto tags = fields.find("tags")) entry.tags = tag_line(read_tags(*tags));
  return entry;
}

std::string write_entry(Agent& agent, const std::string& json, const std::string& now) {
  bool cut_off = false;
  const Entry entry = read_arguments(json, [&](JsonObject& fields) {
    if (const auto cut = fields.find("cutOff")) cut_off = cut->boolean();
    return read_entry(fields, now);
  });
  const EntryWrite steps = plan_write(agent.state().files, entry);
  agent.change_files(steps.entry, *entry.created);
  if (!cut_off) agent.change_files(steps.index, *entry.created);
  return steps.path;
}

void repair(Agent& agent, const std::string& now) {
  agent.change_files(index_repair(agent.state().files), host_time(now));
}

void replace_all(Agent& agent, const std::string& json, const std::string& now) {
  agent.change_files(agent.state().files.changes_to(arguments_as<Folder>(json)), host_time(now));
}

}  // namespace

void bind_files(const AgentClass& agent) {
  using namespace emscripten;
  register_type<Js<std::vector<MemoryFile>>>("MemoryFile[]");
  value_object<MemoryFile>("MemoryFile")
      .field("path", &MemoryFile::path)
      .field("text", &MemoryFile::text);
  value_object<ToolResult>("ToolResult")
      .field("content", &ToolResult::content)
      .field("isError", &ToolResult::is_error);
  value_object<Faults>("IndexFaults")
      .field("orphans", &Faults::orphans)
      .field("missing", &Faults::missing);

  agent.function("runMemoryTool(json, now)", guarded<run>)
      .function("listFiles", guarded<list>)
      .function("checkIndex", guarded<check>)
      .function("writeEntry(json, now)", guarded<write_entry>)
      .function("repairIndex(now)", guarded<repair>)
      .function("replaceFiles(json, now)", guarded<replace_all>);
}

}  // namespace memory_lab::bindings
