#pragma once

// What goes to a model and what comes back. Everything here is a plain value: copies are
// independent, and several threads may read one object while none changes it. Text is UTF-8.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// A count of tokens. It is wide enough for the sum over a whole history.
using Tokens = std::int64_t;

enum class Role : std::uint8_t { system, user, assistant, tool };

/// Each enum has a `names_of`, which lists its names in files and in JavaScript, in order.
constexpr auto names_of(Role /*role*/) {
  return std::to_array<std::string_view>({"system", "user", "assistant", "tool"});
}

struct ToolCall {
  std::string id;
  std::string name;
  /// JSON text, exactly as the model wrote it.
  std::string arguments;
};

struct Message {
  Role role = Role::user;
  std::string content;
  /// Only a message from the assistant may call tools.
  std::vector<ToolCall> tool_calls;
  /// A tool's result names the call that it answers. Other messages leave this empty.
  std::string tool_call_id;
};

/// Refuses a message that could not be saved, or whose tool fields do not suit its role.
void check_message(const Message& message);

/// The estimate for the content and any tool calls: four characters a token, and at least one.
Tokens tokens_in(const Message& message);

inline constexpr std::string_view memory_tool_name = "memory";

/// A change to one memory file. A missing text means that nothing is, or was, at the path.
struct FileChange {
  std::string path;
  std::optional<std::string> text;
  std::optional<std::string> before;
};

struct ToolResult {
  /// What the model is told.
  std::string content;
  bool is_error = false;
  /// What the call did to the memory files. The model is not shown this.
  std::vector<FileChange> changes;
};

/// One reply in which the model called the tool instead of answering, with a result for each call.
struct ToolRound {
  std::string text;
  std::vector<ToolCall> calls;
  std::vector<ToolResult> results;
};

enum class Purpose : std::uint8_t { reply, summary, extraction };

constexpr auto names_of(Purpose /*purpose*/) {
  return std::to_array<std::string_view>({"reply", "summary", "extraction"});
}

/// What the library asks of a model. The caller makes the call.
struct ModelRequest {
  Purpose purpose = Purpose::reply;
  std::string system;
  std::vector<Message> messages;
  /// Whether the model may call the memory tool.
  bool memory_tool = false;
  /// The model's calls of that tool since the last message.
  std::vector<ToolRound> rounds;
};

/// The estimate for all that the request sends, less the definition of any tool.
Tokens tokens_in(const ModelRequest& request);

/// The tokens that a provider billed.
struct Usage {
  std::size_t input_tokens = 0;
  std::size_t output_tokens = 0;
};

/// The version of the built-in mock. It rises with each release in which the mock answers some
/// prompt differently, because only the version that wrote a reply can check it.
inline constexpr std::size_t current_mock_version = 2;

struct ModelReply {
  std::string text;
  /// The name of the model that wrote it.
  std::string model;
  /// Whether that model is the built-in mock, whose answers the core can work out by itself.
  bool is_mock = false;
  /// The version of the mock that wrote it. It means nothing for another model.
  std::size_t mock_version = current_mock_version;
  std::optional<Usage> usage;
  std::vector<ToolCall> tool_calls;
};

/// Any function that answers a request, such as one that calls a provider's API. It may throw.
using Model = std::function<ModelReply(const ModelRequest&)>;

}  // namespace memory_lab
