#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/questions.hpp"
#include "core/model/mock/knowledge.hpp"
#include "core/model/mock/mock_model.hpp"

namespace memory_lab {

/// Words the facts for the user, as in "your name is Sam, and you enjoy hiking". It records in
/// `used` where each value was found.
std::string say_facts(const Facts& facts, std::span<const MockLine> prompt,
                      std::vector<UsedSpan>& used);

/// Returns the words after "I don't know", such as "where you live". The result is empty if those
/// words would repeat a value from the question.
std::string say_unknown(const Question& question);

/// Joins the parts with commas, and with `last_link` before the last one, as in "a, b and c".
std::string join(std::span<const std::string> parts, std::string_view last_link);

}  // namespace memory_lab
