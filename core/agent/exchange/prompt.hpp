#pragma once

#include <span>
#include <string>

#include "memory_lab/memory.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// A prompt that so far holds only its system prompt.
Prompt start_prompt(const std::string& instructions, std::span<const Memory> facts);

void add_window(Prompt& prompt, const Window& window);
void add_message(Prompt& prompt, const std::string& text);

/// The instructions, then one line for each recalled fact.
std::string system_prompt(std::string instructions, std::span<const Memory> facts);

}  // namespace memory_lab
