#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/corrections.hpp"
#include "core/language/opt_outs.hpp"
#include "core/language/statements.hpp"

// Some messages are about other messages: "sorry, I meant 20", "don't save that". Revision carries
// them out as edits of the text, so that "I'm 19" becomes "I'm 20". The mock model, the store and
// the memory tool then read the edited text, and none of them needs rules for corrections.

namespace memory_lab {

/// How many of the user's earlier messages count as "just said".
inline constexpr std::size_t revision_reach = 3;

/// What a message did to the ones before it.
struct Revision {
  Correction correction = Correction::none;
  /// The caller must apply these to everything that was said earlier.
  std::vector<OptOut> opt_outs;
};

/// Whether `revise` could change anything for this message.
bool may_revise(std::string_view message);

/// Carries out the last of the user's messages on itself and on those just before it.
Revision revise(std::span<std::string> messages);

/// Revises the messages in order, and applies each request to forget to those before it.
std::vector<std::string> revised(std::vector<std::string> messages);

/// Returns the believed statements about the user that are still true after the last message.
std::vector<Statement> standing_statements(std::vector<std::string> messages);

}  // namespace memory_lab
