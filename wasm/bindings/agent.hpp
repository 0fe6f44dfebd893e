#pragma once

#include <emscripten/bind.h>

#include "core/agent/agent.hpp"

// Embind declares a class once, so each of these adds one subject's methods to it.

namespace memory_lab::bindings {

using AgentClass = emscripten::class_<Agent>;

void bind_exchange(const AgentClass& agent);
void bind_journal(const AgentClass& agent);
void bind_files(const AgentClass& agent);
void bind_experiments(const AgentClass& agent);

}  // namespace memory_lab::bindings
