#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// No list holds every way to word a correction. This is the net below corrections.hpp. It goes by
// the form of a message: an apology or a word of change, and a value that rivals one just given.

namespace memory_lab {

/// Whether the message opens as if it might amend something, whatever came before it.
bool may_amend(std::string_view message);

/// Returns the place of the earlier message that the last one seems to amend.
std::optional<std::size_t> amended_message(std::span<const std::string> messages);

/// Returns the text without its final punctuation, so that a correction can follow it after a dash.
std::string_view without_closing_marks(std::string_view text);

/// Whether the text says something that could be corrected, unlike "thanks" or a question.
bool says_something(std::string_view text);

/// Whether a correction takes up a word of the earlier text, or has a rival for one of its values.
bool may_be_about(std::string_view correction, std::string_view earlier);

/// Puts the correction after each sentence of the message that it may be about.
void cast_doubt(std::string& message, std::string_view correction);

/// Whether a correction names what it is about, and the earlier message has none of those words.
/// The answer is no if that message has a sure statement, because it is safer to doubt one.
bool is_about_something_else(std::string_view correction, std::string_view earlier);

}  // namespace memory_lab
