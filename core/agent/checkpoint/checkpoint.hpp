#pragma once

#include <string>
#include <string_view>

#include "core/agent/state/state.hpp"
#include "core/long_term/store/contents.hpp"

namespace memory_lab {

/// Both memories and the settings as readable JSON. The same state always gives the same bytes.
std::string save_checkpoint(const Snapshot& snapshot);

/// The whole state, or an Error that names the field, or the line and column, at fault.
Snapshot load_checkpoint(std::string_view text);

/// The same pair for a long-term store alone.
std::string save_store(const StoreContents& store);
StoreContents load_store(std::string_view text);

}  // namespace memory_lab
