#pragma once

#include <vector>

#include "core/experiments/compare/trial.hpp"

namespace memory_lab {

/// Makes up to 20 questions from what the user said, spread evenly over the conversation. Each
/// expects the latest answer that the user gave.
std::vector<Probe> probes_for(const std::vector<Message>& turns);

}  // namespace memory_lab
