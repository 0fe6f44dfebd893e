#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "memory_lab/memory.hpp"

// The keys of the secondary index. Each comment says which memories a key finds. They are live
// memories, unless the comment says otherwise.

namespace memory_lab {

using Key = std::uint64_t;

/// Returns the text in lower case, with single spaces and without final punctuation.
std::string normalized_text(std::string_view text);

/// The memories with the same normalized text, kind, scope, speaker, outcome and task. Episodes
/// also have the same time.
Key text_key(const Memory& memory);
/// The owner's facts with this status that fill one slot, such as where the user lives.
Key slot_key(const Scope& owner, std::string_view slot, Status status);
/// A user's facts, live or not, on one attribute of one subject.
Key topic_key(std::string_view user_id, std::string_view topic);
/// The facts in a user's own words that hold a clue, which is a word or a topic.
Key clue_key(std::string_view user_id, std::string_view clue);
/// A user's facts, or procedures.
Key kind_key(std::string_view user_id, MemoryKind kind);
/// The owner's memories that count against one cap.
Key cap_key(const Memory& memory);
/// A user's memories that may repeat the words of another: derived or retired ones, those
/// that may have expired, and those with an outcome.
Key possible_copies_key(std::string_view user_id);
/// A user's memories, live or not, whose importance is above 1.
Key rated_out_of_ten_key(std::string_view user_id);

/// Returns every key that finds the memory, except the cap's.
std::vector<Key> keys_of(const Memory& memory, const StoreRules& rules);

}  // namespace memory_lab
