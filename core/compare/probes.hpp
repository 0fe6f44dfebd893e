#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/compare/trial.hpp"

namespace memory_lab {

/// A question that the sentence answers, if it has a shape from which one can be made.
std::optional<Probe> probe_for(std::string_view sentence);

/// Up to 20 questions, spread over what the user said, each with its latest answer.
std::vector<Probe> probes_for(const std::vector<Message>& turns);

}  // namespace memory_lab
