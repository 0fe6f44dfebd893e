#pragma once

#include <optional>
#include <span>

#include "core/model/mock/advice.hpp"
#include "core/model/mock/mock_model.hpp"

namespace memory_lab {

/// If the prompt's last line sets a task for which a procedure was recalled, lists its steps.
std::optional<Advice> procedure_for(std::span<const MockLine> prompt);

/// If the prompt's last line is about doing something that failed in a recalled memory, says so.
std::optional<Advice> earlier_failure_for(std::span<const MockLine> prompt);

}  // namespace memory_lab
