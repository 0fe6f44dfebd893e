#pragma once

#include <string>

#include "memory_lab/model.hpp"

namespace memory_lab {

/// The mock's answer to a summary request, for a host that wraps the mock as a model of its own.
std::string mock_summary(const ModelRequest& request);

}  // namespace memory_lab
