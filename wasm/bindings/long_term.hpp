#pragma once

#include <emscripten/bind.h>

#include "core/long_term/long_term_memory.hpp"

// Embind declares a class once, so each of these adds one subject's methods to it.

namespace memory_lab::bindings {

using StoreClass = emscripten::class_<LongTermMemory>;

void bind_recall(const StoreClass& store);
void bind_extraction(const StoreClass& store);

}  // namespace memory_lab::bindings
