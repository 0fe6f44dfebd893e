#pragma once

#include <string>
#include <string_view>

#include "core/long_term/facts/assertions.hpp"

namespace memory_lab {

/// One of a text's assertions as a sentence of its own, in the text's words where that can be done:
/// "I am allergic to nuts." from "I am Sam and allergic to nuts". `all` is all that it asserts.
std::string said_alone(std::string_view text, const Assertions& all, const Assertion& one);

/// All else that a text says. Empty if that is nothing.
std::string without(std::string_view text, const Assertions& lost);

/// Whether nothing would be lost if the text were known by this assertion alone.
bool says_only(std::string_view text, const Assertion& assertion);

}  // namespace memory_lab
