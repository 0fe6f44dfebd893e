#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "core/agent/agent.hpp"
#include "core/agent/state/state.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// What sending the message would do under the settings, answered by the mock.
Trace preview(const State& state, const Settings& settings, std::string message,
              const Instant& time = {});

/// The exchange whose reply is at place `turn`, computed again from the journal, with the reply
/// that it really got. Empty if the journal does not hold it.
std::optional<Trace> explain(const Agent& agent, std::size_t turn);

/// The same exchange after a change to the settings it had, answered by the mock.
std::optional<Trace> what_if(const Agent& agent, std::size_t turn,
                             const std::function<void(Settings&)>& change);

}  // namespace memory_lab
