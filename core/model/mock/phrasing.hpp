#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/questions.hpp"
#include "core/model/mock/knowledge.hpp"
#include "core/model/mock/mock_model.hpp"

namespace memory_lab {

/// The facts said back to the user, as in "your name is Sam, and you enjoy hiking". Notes in `used`
/// where each value was found.
std::string say_facts(const Facts& facts, std::span<const MockLine> prompt,
                      std::vector<UsedSpan>& used);

/// What follows "I don't know", as in "where you live". Empty if it cannot be put without repeating
/// a value from the question.
std::string say_unknown(const Question& question);

/// "a", "a and b", "a, b and c", with the given last link.
std::string join(std::span<const std::string> parts, std::string_view last_link);

}  // namespace memory_lab
