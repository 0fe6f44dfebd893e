#pragma once

// One long-term memory, and the values that describe a store of them. Everything here is a plain
// value: several threads may read one object while none changes it. Text is UTF-8.

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/instant.hpp"

namespace memory_lab {

/// An id counts up from 1 within a store, is never used again, and is written as "m1".
struct MemoryId {
  std::size_t number = 0;

  static std::optional<MemoryId> parse(std::string_view text);
  auto operator<=>(const MemoryId&) const = default;
};

std::string text_of(MemoryId id);

enum class MemoryKind : std::uint8_t { note, fact, episode, procedure };

constexpr auto names_of(MemoryKind /*kind*/) {
  return std::to_array<std::string_view>({"note", "fact", "episode", "procedure"});
}

inline constexpr std::size_t kind_count = names_of(MemoryKind{}).size();
inline constexpr std::size_t most_tags = 32;

/// Whose a memory is. An empty id means that it belongs to nobody in particular.
struct Scope {
  std::string user_id;
  std::string agent_id;
  std::string session_id;

  auto operator<=>(const Scope&) const = default;
};

/// Whether a memory of one scope may replace or merge with a memory of the other. A user is the
/// same person in every session. With no user, only the session tells two people apart.
inline bool same_owner(const Scope& one, const Scope& other) {
  return one.user_id == other.user_id && one.agent_id == other.agent_id &&
         (!one.user_id.empty() || one.session_id == other.session_id);
}

/// When and why a memory left the live store for its history.
struct Retirement {
  enum class Reason : std::uint8_t { superseded, expired, evicted };

  Reason reason = Reason::superseded;
  Instant time;
  /// The memory that took its place.
  std::optional<MemoryId> by;
};

constexpr auto names_of(Retirement::Reason /*reason*/) {
  return std::to_array<std::string_view>({"superseded", "expired", "evicted"});
}

/// The fields that most memories leave at their defaults.
struct Details {
  /// A fact says that its subject's attribute has this value. The user is the subject "user".
  std::string subject;
  std::string attribute;
  std::string value;
  bool negated = false;
  /// How an episode ended.
  std::string outcome;
  /// The type of task that a procedure is for.
  std::string task;

  /// An untrusted memory is labelled in the prompt, and never replaces a trusted one.
  bool trusted = true;
  /// The place, in its conversation, of the turn that the memory was taken from.
  std::optional<std::size_t> turn;
  /// The memories whose words this one repeats.
  std::vector<MemoryId> derived_from;
  std::optional<Instant> expires;
  std::optional<Retirement> retired;
};

struct Memory {
  /// The store assigns it. It is ignored in a memory that is not stored yet.
  MemoryId id;
  /// It must not be blank, and may be at most 1 MB.
  std::string text;
  MemoryKind kind = MemoryKind::note;
  /// When it was said. Recency and expiry count from here.
  Instant time;
  Scope scope;
  std::string speaker;
  /// Any number from 0 up. A search scales it to lie between 0 and 1.
  std::optional<double> importance;
  std::vector<std::string> tags;
  std::string source;
  /// It is null while all details are at their defaults, which keeps a large store small. Copies
  /// of a memory share it, so read it with `details` and change it with `own_details`.
  std::shared_ptr<Details> shared_details;

  [[nodiscard]] const Details& details() const;
  /// The details, copied first if another memory shares them.
  Details& own_details();

  [[nodiscard]] bool trusted() const { return details().trusted; }
  [[nodiscard]] bool retired() const { return details().retired.has_value(); }
};

/// The name of the user, as a speaker and as the subject of a fact.
inline constexpr std::string_view the_user = "user";

/// The speaker is the user, unless the memory names somebody else.
inline std::string_view speaker_of(const Memory& memory) {
  return memory.speaker.empty() ? the_user : memory.speaker;
}

/// Refuses a memory that is blank or could not be saved.
void check_memory(const Memory& memory);

/// One thing that a store did with a write. It holds no text, so it can be kept after the memory
/// has been forgotten.
struct Decision {
  enum class Action : std::uint8_t {
    added,
    /// Nothing was added, because `id` already says the same.
    duplicate,
    superseded,
    /// `id` is a fact that was made from repeated episodes.
    consolidated,
    evicted,
  };

  Action action = Action::added;
  MemoryId id;
  /// The memory that superseded it.
  std::optional<MemoryId> by;
};

constexpr auto names_of(Decision::Action /*action*/) {
  return std::to_array<std::string_view>(
      {"added", "duplicate", "superseded", "consolidated", "evicted"});
}

using Decisions = std::vector<Decision>;

/// A limit for each kind of memory, in the order of `MemoryKind`. 0 means no limit.
struct KindLimits {
  std::array<std::size_t, kind_count> limits{};

  [[nodiscard]] std::size_t of(MemoryKind kind) const {
    return limits.at(static_cast<std::size_t>(kind));
  }
  bool operator==(const KindLimits&) const = default;
};

/// How a store looks after itself, whichever agents share it.
struct StoreRules {
  /// This is about a century, which keeps every year within four digits.
  static constexpr std::size_t most_days = 36'500;

  /// The most live memories that one owner may have.
  KindLimits caps;
  KindLimits expire_after_days;
  /// How many similar episodes make a fact. 0 means that they never do.
  std::size_t consolidate_after = 0;
  /// How far the store's simulated clock runs ahead of the caller's.
  std::size_t days_ahead = 0;

  /// The store's time when the caller's is `time`.
  [[nodiscard]] Instant clock(const Instant& time) const;

  /// Why the memory is no longer live at the store's time `now`. It is empty for a live one.
  [[nodiscard]] std::optional<Retirement> retirement(const Memory& memory,
                                                     const Instant& now) const;

  bool operator==(const StoreRules&) const = default;
};

enum class Status : std::uint8_t { live, retired, all };

constexpr auto names_of(Status /*status*/) {
  return std::to_array<std::string_view>({"live", "retired", "all"});
}

/// Selects the memories that meet every condition that is given.
struct Filter {
  std::optional<std::string> user_id;
  std::optional<std::string> agent_id;
  std::optional<std::string> session_id;
  std::optional<MemoryKind> kind;
  std::optional<std::string> source;
  std::optional<std::string> speaker;
  /// These three match whatever their letter case.
  std::optional<std::string> subject;
  std::optional<std::string> attribute;
  std::optional<std::string> task;
  std::optional<bool> trusted;
  std::optional<double> min_importance;
  /// A memory must have all of these tags.
  std::vector<std::string> tags;
  /// The range of times includes both of its ends.
  std::optional<Instant> from;
  std::optional<Instant> to;
  Status status = Status::live;
  /// The store is seen as it stood at this time.
  std::optional<Instant> as_of;

  [[nodiscard]] bool admits(const Scope& scope) const;
  /// `now` is the store's time.
  [[nodiscard]] bool admits(const Memory& memory, const StoreRules& rules,
                            const Instant& now) const;

  [[nodiscard]] bool names_scope() const { return user_id || agent_id || session_id; }
  /// Whether it has any condition besides a scope.
  [[nodiscard]] bool looks_past_scope() const;
};

}  // namespace memory_lab
