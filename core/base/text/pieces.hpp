#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// The pieces between separators, as views. A final separator is followed by one empty piece.
std::vector<std::string_view> split(std::string_view text, char separator = '\n');

std::string joined(std::initializer_list<std::string_view> pieces);

/// Returns the text between `opening` and the next `closing`, or nothing if either is missing.
std::string_view between(std::string_view text, std::string_view opening, std::string_view closing);

bool holds(std::string_view text, std::string_view piece);

}  // namespace memory_lab
