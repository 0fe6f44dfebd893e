#pragma once

#include <optional>
#include <span>

#include "core/model/mock/advice.hpp"
#include "core/model/mock/mock_model.hpp"

namespace memory_lab {

/// If the prompt's last line asks for a meal, an activity or a gift, suggests one that fits the
/// prompt, or explains why it suggests none.
std::optional<Advice> suggestion_for(std::span<const MockLine> prompt);

}  // namespace memory_lab
