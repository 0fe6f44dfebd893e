#include <catch2/catch_test_macros.hpp>
#include <random>
#include <string>
#include <vector>

#include "core/agent/agent.hpp"
#include "core/agent/checkpoint/checkpoint.hpp"
#include "core/agent/exchange/trace_json.hpp"
#include "core/agent/explain.hpp"
#include "core/base/text/pieces.hpp"
#include "core/files/entries.hpp"
#include "core/files/index.hpp"
#include "core/model/tool/memory_tool.hpp"

namespace memory_lab {
namespace {

Trace say(Agent& agent, const std::string& message) {
  PendingExchange pending = agent.begin(message, {});
  pending.exchange.finish_with_mock();
  return agent.commit(pending);
}

State with_tool() { return {.agent_settings = {.files = {.memory_tool = true}}}; }

}  // namespace

TEST_CASE("no call of the memory tool throws, leaves /memories, or changes anything in failing") {
  const std::vector<std::string> commands = {"view",   "create", "str_replace",
                                             "insert", "delete", "rename"};
  const std::vector<std::string> paths = {"/memories",
                                          "/memories/a",
                                          "/memories/a/b",
                                          "/memories/b/",
                                          "/memories/..",
                                          "/memoriesX/a",
                                          "",
                                          "/memories/MEMORY.md",
                                          "/memories/user/a.md"};
  const std::vector<std::string> texts = {"", "x", "x\\nx\\n", "---\\n---", "](user/b.md)", "é"};
  std::mt19937 random(1);
  const auto pick = [&](const auto& items) { return items[random() % items.size()]; };

  Folder folder;
  std::size_t changes = 0;
  for (int step = 0; step < 2000; ++step) {
    std::string call = joined(
        {R"({"command":")", pick(commands), R"(","insert_line":)", std::to_string(random() % 3)});
    for (const auto* field : {"path", "old_path", "new_path"}) {
      call += joined({",\"", field, "\":\"", pick(paths), "\""});
    }
    for (const auto* field : {"file_text", "old_str", "new_str", "insert_text"}) {
      call += joined({",\"", field, "\":\"", pick(texts), "\""});
    }
    const ToolResult result = call_memory_tool(folder, call + (step % 50 == 0 ? "" : "}"));
    REQUIRE((!result.is_error || result.changes.empty()));
    for (const FileChange& change : result.changes) REQUIRE(change.path.starts_with("/memories/"));
    changes += result.changes.size();
    folder.apply(result.changes);
    if (step % 20 == 0) folder.apply(index_repair(folder));
  }
  CHECK(changes > 100);
}

TEST_CASE("a write that stops after its entry is completed by the repair") {
  Folder whole;
  const EntryWrite write = plan_write(whole, {.id = "editor", .tags = "a, b", .text = "Vim"});
  whole.apply(write.entry);
  Folder cut_off = whole;
  whole.apply(write.index);

  CHECK(faults_in(cut_off).orphans == std::vector{write.path});
  repair_index(cut_off);
  CHECK(cut_off.contents() == whole.contents());
}

TEST_CASE("a fact written through the tool is read through it from a checkpoint") {
  Agent first(with_tool());
  say(first, "My name is Sam.");
  say(first, "I like tea. My name is Ada.");
  first.new_session({});

  Agent second(State::restore(load_checkpoint(save_checkpoint(first.state().snapshot()))));
  const Trace trace = say(second, "What is my name?");
  CHECK(holds(trace.reply.text, "Ada"));

  const Agent replayed(load_journal(save_journal(second.journal())));
  CHECK(to_json(explain(replayed, 1).value()) == to_json(trace));
}

TEST_CASE("an entry's tags stay on one line", "[files]") {
  CHECK(tag_line(std::vector<std::string>{"tools", " set\nup "}) == "tools, set up");
}

}  // namespace memory_lab
