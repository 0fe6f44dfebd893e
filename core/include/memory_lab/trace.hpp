#pragma once

// The record of one exchange: what was considered for the prompt, what went in, and why. These are
// plain values that own their data. A trace stays valid after its agent changes or is destroyed,
// and several threads may read one while none changes it.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/memory.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

// Short-term memory: which turns went into the prompt.

/// A message in a conversation, with its tokens counted once.
struct Turn {
  Message message;
  Tokens tokens = 0;
};

enum class Fate : std::uint8_t { kept, dropped, summarised };

constexpr auto names_of(Fate /*fate*/) {
  return std::to_array<std::string_view>({"kept", "dropped", "summarised"});
}

/// Why a turn was kept or dropped.
enum class Reason : std::uint8_t {
  fits,
  /// System turns are never dropped.
  system,
  /// It is the first turn, counting back from the newest, for which there was no room.
  too_big,
  /// It is older than a turn that was dropped.
  older,
  /// It is a tool call or result whose other half is not in the window.
  unpaired,
  /// It is the first turn, counting back from the newest, past the strategy's number of messages.
  too_many,
  /// Turns with the same or a higher score filled the budget.
  low_score,
};

constexpr auto names_of(Reason /*reason*/) {
  return std::to_array<std::string_view>(
      {"fits", "system", "too-big", "older", "unpaired", "too-many", "low-score"});
}

/// Neighbouring turns with the same fate. Grouping them keeps a long chat's trace small.
struct TurnRun {
  std::size_t from = 0;
  /// This is one past the last turn of the run.
  std::size_t to = 0;
  Tokens tokens = 0;
  Fate fate = Fate::kept;
  Reason reason = Reason::fits;
};

struct WindowTurn {
  Turn turn;
  /// Its place in the history. A summary has none.
  std::optional<std::size_t> place;
};

/// What came of asking a model for a summary.
enum class SummaryOutcome : std::uint8_t {
  written,
  /// It was too long for its room, and its end was cut off.
  clipped,
  /// It was too long and no shorter than what it stood for, so the oldest turns were dropped.
  no_shorter,
  /// The model gave nothing, so the offline summariser was used.
  failed,
};

constexpr auto names_of(SummaryOutcome /*outcome*/) {
  return std::to_array<std::string_view>({"written", "clipped", "no-shorter", "failed"});
}

/// How the summary in a window was made.
struct SummaryReport {
  /// The turns before this place are summarised.
  std::size_t covers = 0;
  /// The most tokens that the summary could have taken.
  Tokens room = 0;
  /// The most characters that a model may write.
  std::size_t room_for_model = 0;
  /// The turns of which it quotes a sentence.
  std::vector<std::size_t> quoted;
  /// It is empty if the offline summariser wrote all of the summary.
  std::string model;
  /// It is empty unless a model was asked in this exchange.
  std::optional<SummaryOutcome> outcome;
};

/// Which turns of a history go into the prompt, and why the others do not.
struct Window {
  /// Every turn is in exactly one run. The oldest comes first.
  std::vector<TurnRun> runs;
  /// What goes into the prompt, oldest first.
  std::vector<WindowTurn> turns;
  std::optional<SummaryReport> summary;
};

// Long-term memory: which memories were recalled.

/// What can earn a memory its relevance.
enum class ScoreKind : std::uint8_t {
  words,
  meaning,
  /// The turns just before and after an episode match.
  neighbours,
  /// Some turn of the episode's session matches well.
  session,
  /// The query names who spoke.
  speaker,
  /// The query names when it happened, or asks when and the episode says.
  date,
  /// The episode tells something new, or a name, whether or not it matches.
  news,
};

constexpr auto names_of(ScoreKind /*kind*/) {
  return std::to_array<std::string_view>(
      {"words", "meaning", "neighbours", "session", "speaker", "date", "news"});
}

struct ScorePart {
  ScoreKind kind = ScoreKind::words;
  double value = 0;
};

/// A memory that matches a query.
struct Candidate {
  MemoryId id;
  /// It is at most 1. Only a cosine between vectors can be below 0.
  double relevance = 0;
  /// They add up to the relevance.
  std::vector<ScorePart> parts;
};

/// How a memory came to be a hit.
enum class FoundBy : std::uint8_t {
  search,
  /// The query asks for the attribute that the fact gives, as "where do I live?" does.
  attribute,
  /// The message names the procedure's task.
  task,
  profile,
  session_start,
};

constexpr auto names_of(FoundBy /*way*/) {
  return std::to_array<std::string_view>(
      {"search", "attribute", "task", "profile", "session-start"});
}

/// A candidate with its final score.
struct Ranked : Candidate {
  FoundBy found_by = FoundBy::search;
  /// Both are from 0 to 1.
  double recency = 0;
  double importance = 0;
  /// The sum of relevance, recency and importance, each times its weight.
  double score = 0;
};

struct Hit : Ranked {
  Memory memory;
  std::vector<std::string> shared_words;
};

/// A search, together with the reasons for its result.
struct Recall {
  std::string query;
  /// The method that was really used.
  RecallMethod method = RecallMethod::words;
  /// The words of the query that count, each once.
  std::vector<std::string> words;
  /// How many memories were in scope.
  std::size_t searched = 0;
  Weights weights;
  /// Any that a read policy adds come first. The rest are trusted before untrusted, then by score.
  std::vector<Hit> hits;
  /// It is empty for a search that no agent made.
  std::optional<ReadPolicy> read;
  std::optional<double> threshold;
  /// The words that set off a lazy read. It is empty if there were none, and so no search.
  std::string cue;
};

// The prompt.

/// What each part of one prompt was given. The shares add up to the context window.
struct PlanReport {
  Tokens context_window = 0;
  Tokens system = 0;
  Tokens tools = 0;
  Tokens memories = 0;
  Tokens message = 0;
  Tokens reply = 0;
  Tokens history = 0;
  /// These were recalled, but ranked too low to fit.
  std::vector<MemoryId> dropped;
};

enum class PartKind : std::uint8_t { instructions, memory, turn, message, summary };

constexpr auto names_of(PartKind /*kind*/) {
  return std::to_array<std::string_view>({"instructions", "memory", "turn", "message", "summary"});
}

struct PromptPart {
  PartKind kind = PartKind::message;
  Role role = Role::user;
  /// The text exactly as it is sent. The parts of the system prompt are joined by newlines.
  std::string text;
  Tokens tokens = 0;
  /// The turn's place in the history.
  std::optional<std::size_t> turn;
  std::optional<MemoryId> memory_id;
};

/// All that the model will see: once as it is sent, and once in labelled parts.
struct Prompt {
  ModelRequest request;
  std::vector<PromptPart> parts;

  [[nodiscard]] Tokens tokens() const;
  [[nodiscard]] Tokens tokens(PartKind kind) const;
};

/// A stretch of one part of the prompt that the mock answered from.
struct Citation {
  std::size_t part = 0;
  /// Both count UTF-16 code units, as a web page does.
  std::size_t start = 0;
  std::size_t end = 0;
  /// Both are empty for a quoted line.
  std::string attribute;
  std::string value;
};

// What was written afterwards.

enum class Sensitive : std::uint8_t { key, card, email, phone };

constexpr auto names_of(Sensitive /*kind*/) {
  return std::to_array<std::string_view>({"key", "card", "email", "phone"});
}

/// A text that looks private, and so waits for the user's consent. The store has no copy of it.
struct Held {
  std::string text;
  MemoryKind kind = MemoryKind::note;
  Sensitive looks_like = Sensitive::key;
};

/// What came of offering messages to a store.
struct Writes {
  Decisions decisions;
  std::vector<Held> held;

  [[nodiscard]] std::vector<MemoryId> added() const;
};

/// What one exchange did to the store, and the settings that it began with.
struct ExchangeWrites : Writes {
  StoreSettings settings;
};

/// Everything that was decided in one exchange, in the order in which it was decided.
struct Trace {
  /// What the two memories held when the exchange began.
  struct Loaded {
    std::size_t turns = 0;
    Tokens tokens = 0;
    std::size_t memories = 0;
  };

  struct Written {
    /// The places of the message and the reply in the history.
    std::vector<std::size_t> turns;
    ExchangeWrites store;
  };

  std::string message;
  Loaded loaded;
  Tokens token_budget = 0;
  std::optional<PlanReport> plan;
  Window window;
  Recall recall;
  Prompt prompt;
  /// The calls of the memory tool that came between the prompt and the reply.
  std::vector<ToolRound> tool_rounds;
  ModelReply reply;
  /// It is empty unless the mock replied.
  std::vector<Citation> used;
  Written written;
  /// The exchange recalled a memory that was later forgotten or edited, so this is not its exact
  /// prompt.
  bool redacted = false;
};

}  // namespace memory_lab
