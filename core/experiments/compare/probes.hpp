#pragma once

#include <vector>

#include "core/experiments/compare/trial.hpp"

namespace memory_lab {

/// Up to 20 questions, spread over what the user said, each with its latest answer.
std::vector<Probe> probes_for(const std::vector<Message>& turns);

}  // namespace memory_lab
