#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/long_term/memory/memory.hpp"
#include "core/long_term/store/filter.hpp"
#include "core/long_term/store/rules.hpp"

// What the catalogue files memories under. Unless it says otherwise, a key finds live ones.

namespace memory_lab {

using Key = std::uint64_t;

/// Text without letter case, extra spacing and final punctuation.
std::string plain_form(std::string_view text);

/// The same plain text, of the same kind, in the same scope.
Key text_key(const Memory& memory);
/// The owner's facts, live or retired, that fill one slot.
Key slot_key(const Scope& owner, std::string_view slot, Status status);
/// A user's facts, live or not, on one attribute of one subject.
Key topic_key(std::string_view user_id, std::string_view topic);
/// A user's facts, or procedures.
Key kind_key(std::string_view user_id, MemoryKind kind);
/// The owner's episodes that tell of the same thing.
Key habit_key(const Memory& episode);
/// The owner's memories that count against one cap.
Key cap_key(const Memory& memory);
/// A user's memories that may repeat the words of another: derived or retired ones, and those
/// that may have expired.
Key echo_key(std::string_view user_id);

/// All of the above that apply, except the text's and the cap's.
std::vector<Key> keys_of(const Memory& memory, const StoreRules& rules);

}  // namespace memory_lab
