#pragma once

// Everything that shapes a prompt. These are plain values: copies are independent, and several
// threads may read one object while none changes it. The defaults are those of the nine-step lab.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "memory_lab/memory.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// Describes one member of a group of settings. Each group's `fields_of` lists its members, and
/// reading, writing and checking all go through that list.
template <class Group, class Value>
struct SettingField {
  /// Its name in files and in JavaScript. A group with no name lies flat among its parent's fields.
  std::string_view name;
  Value Group::* member;
  /// A number must lie between 0 and this.
  int most = 1'000'000'000;
};

template <class Group, class Value>
constexpr auto setting(std::string_view name, Value Group::* member, auto... most) {
  return SettingField<Group, Value>{name, member, most...};
}

/// How short-term memory chooses the turns that go into the prompt.
enum class Strategy : std::uint8_t {
  /// The newest turns that fit.
  drop_oldest,
  /// The last `max_messages` messages.
  sliding,
  /// The last 6 messages, after one summary of the rest.
  summarize,
  /// The last 4 messages, then the older ones that look most important.
  importance,
  /// The last 4 messages, after a summary of older ones and key facts from the oldest.
  hierarchical,
};

constexpr auto names_of(Strategy /*strategy*/) {
  return std::to_array<std::string_view>(
      {"drop-oldest", "sliding", "summarize", "importance", "hierarchical"});
}

/// How a model's whole context window is shared out. The history gets what is left.
struct ContextPlan {
  /// 0 means that there is no plan.
  Tokens context_window = 0;
  /// The most that the instructions, and the recalled memories, may take.
  Tokens system = 2000;
  Tokens memories = 2000;
  /// These are set aside. Unless they are given, they shrink for a window under 32,000 tokens.
  std::optional<Tokens> tools;
  std::optional<Tokens> reply;

  bool operator==(const ContextPlan&) const = default;
};

constexpr auto fields_of(const ContextPlan& /*plan*/) {
  return std::tuple{setting("contextWindow", &ContextPlan::context_window),
                    setting("system", &ContextPlan::system),
                    setting("memories", &ContextPlan::memories),
                    setting("tools", &ContextPlan::tools), setting("reply", &ContextPlan::reply)};
}

struct WindowSettings {
  /// The window stays strictly under this. It covers the history alone, and not the system prompt
  /// or the new message.
  Tokens token_budget = 120;
  Strategy strategy = Strategy::drop_oldest;
  /// Only `Strategy::sliding` uses this.
  std::size_t max_messages = 20;
  ContextPlan plan;

  bool operator==(const WindowSettings&) const = default;
};

constexpr auto fields_of(const WindowSettings& /*settings*/) {
  return std::tuple{setting("tokenBudget", &WindowSettings::token_budget),
                    setting("strategy", &WindowSettings::strategy),
                    setting("maxMessages", &WindowSettings::max_messages),
                    setting("plan", &WindowSettings::plan)};
}

/// What an agent stores of each exchange: nothing, what is worth keeping, or every message.
enum class WritePolicy : std::uint8_t { manual, selective, all };

constexpr auto names_of(WritePolicy /*policy*/) {
  return std::to_array<std::string_view>({"manual", "selective", "all"});
}

/// When changes to the store reach the crash simulator's disk.
enum class SavePolicy : std::uint8_t { write_through, write_back, debounced };

constexpr auto names_of(SavePolicy /*policy*/) {
  return std::to_array<std::string_view>({"write-through", "write-back", "debounced"});
}

/// How an agent writes to its store, and on whose behalf.
struct StoreSettings {
  WritePolicy write = WritePolicy::manual;
  SavePolicy save = SavePolicy::write_through;
  /// The agent sees only this user's memories. If it is empty, it sees those of no user.
  std::string user_id;
  /// If this is given, the agent sees only the memories that have this id too.
  std::string agent_id;

  bool operator==(const StoreSettings&) const = default;
};

constexpr auto fields_of(const StoreSettings& /*settings*/) {
  return std::tuple{setting("write", &StoreSettings::write), setting("save", &StoreSettings::save),
                    setting("userId", &StoreSettings::user_id),
                    setting("agentId", &StoreSettings::agent_id)};
}

/// How relevance is measured: by the cosine of word counts, by BM25 over stems, by the cosine of
/// embeddings, or by the last two together. Without embeddings, the last two fall back on `words`.
enum class RecallMethod : std::uint8_t { words, keyword, meaning, hybrid };

constexpr auto names_of(RecallMethod /*method*/) {
  return std::to_array<std::string_view>({"words", "keyword", "meaning", "hybrid"});
}

/// How much each part of a hit's score counts.
struct Weights {
  double relevance = 1;
  double recency = 0;
  double importance = 0;

  bool operator==(const Weights&) const = default;
};

constexpr auto fields_of(const Weights& /*weights*/) {
  return std::tuple{setting("relevance", &Weights::relevance, 1000),
                    setting("recency", &Weights::recency, 1000),
                    setting("importance", &Weights::importance, 1000)};
}

/// How one search is made.
struct SearchSettings {
  RecallMethod method = RecallMethod::words;
  /// The most hits to return.
  std::size_t k = 3;
  /// The minimum relevance of a hit. An agent that has none uses its method's default.
  std::optional<double> threshold;
  Weights weights;

  bool operator==(const SearchSettings&) const = default;
};

constexpr auto fields_of(const SearchSettings& /*settings*/) {
  return std::tuple{setting("method", &SearchSettings::method), setting("k", &SearchSettings::k),
                    setting("threshold", &SearchSettings::threshold, 1),
                    setting("weights", &SearchSettings::weights)};
}

/// When an agent reads its store.
enum class ReadPolicy : std::uint8_t {
  /// It searches on every message.
  proactive,
  /// It loads memories once, when a conversation begins.
  session_start,
  /// It searches only when the message refers to the past.
  lazy,
  /// It always includes the facts about the user, and searches as well.
  profile,
};

constexpr auto names_of(ReadPolicy /*policy*/) {
  return std::to_array<std::string_view>({"proactive", "session-start", "lazy", "profile"});
}

struct RecallSettings {
  ReadPolicy read = ReadPolicy::proactive;
  SearchSettings search;
  /// Under `session_start`, the agent sets this to the store's next id when a conversation begins.
  std::optional<MemoryId> loaded_before;

  bool operator==(const RecallSettings&) const = default;
};

constexpr auto fields_of(const RecallSettings& /*settings*/) {
  return std::tuple{setting("read", &RecallSettings::read), setting("", &RecallSettings::search),
                    setting("loadedBefore", &RecallSettings::loaded_before)};
}

struct FileSettings {
  /// Whether the model is offered the memory tool, with which it reads and writes memory files.
  bool memory_tool = false;

  bool operator==(const FileSettings&) const = default;
};

constexpr auto fields_of(const FileSettings& /*settings*/) {
  return std::tuple{setting("memoryTool", &FileSettings::memory_tool)};
}

struct AgentSettings {
  std::string instructions = "You are a helpful assistant.";
  StoreSettings store;
  RecallSettings recall;
  FileSettings files;

  bool operator==(const AgentSettings&) const = default;
};

constexpr auto fields_of(const AgentSettings& /*settings*/) {
  return std::tuple{setting("instructions", &AgentSettings::instructions),
                    setting("", &AgentSettings::store), setting("", &AgentSettings::recall),
                    setting("", &AgentSettings::files)};
}

/// The window's settings are apart from the rest because short-term memory also works alone.
struct Settings {
  WindowSettings window;
  AgentSettings agent;

  bool operator==(const Settings&) const = default;
};

/// Each throws an `Error` that names the first setting that is out of range or is not UTF-8.
void check_settings(const WindowSettings& settings);
void check_settings(const AgentSettings& settings);

}  // namespace memory_lab
