#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/key_words.hpp"
#include "core/language/superseding.hpp"

namespace memory_lab {

/// A request not to remember something, or to forget it. It may describe the thing in three ways.
struct OptOut {
  /// "Forget that I like cider" repeats a statement.
  std::vector<KeyedStatement> statements;
  /// "Forget where I live" names a topic, in the form that `topic_of` gives.
  std::string topic;
  /// "Forget the bike lock code" gives words that the sentence must have.
  Stems words;
  bool everything = false;
};

/// Takes a request out of the last message, together with the words that it is about. "Don't save
/// that" is about the rest of its message, or else about the message before it.
std::optional<OptOut> take_opt_out(std::span<std::string> messages);

/// Whether `take_opt_out` would find a request in this message.
bool has_opt_out(std::string_view message);

/// Returns the text without the parts that the request is about. It is empty if nothing is left.
std::string without(std::string_view text, const OptOut& request);

/// Whether a reply of the assistant's, in which "you" is the user, repeats what is to be forgotten.
bool is_repeated_in_reply(std::string_view reply, const OptOut& request);

}  // namespace memory_lab
