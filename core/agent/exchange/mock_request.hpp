#pragma once

#include <string>

#include "memory_lab/model.hpp"

namespace memory_lab {

/// The mock's reply to a whole request, for a host that wraps the mock as a model of its own. This
/// is outside `core/model` because a summary comes from short-term memory's offline summariser.
std::string ask_mock(const ModelRequest& request);

/// The mock as a model: it calls the memory tool if it is offered and needed, or else it answers.
ModelReply complete_with_mock(const ModelRequest& request);

}  // namespace memory_lab
