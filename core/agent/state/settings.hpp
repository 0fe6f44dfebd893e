#pragma once

#include <string>

#include "core/files/settings.hpp"
#include "core/long_term/recall/settings.hpp"
#include "core/long_term/store/settings.hpp"
#include "core/short_term/settings.hpp"

namespace memory_lab {

/// The settings that an agent holds itself.
struct AgentSettings {
  std::string instructions = "You are a helpful assistant.";
  StoreSettings store;
  RecallSettings recall;
  FileSettings files;

  bool operator==(const AgentSettings&) const = default;
};

/// All that shapes a prompt. Short-term memory holds the window's part, for it also works alone.
struct Settings {
  WindowSettings window;
  AgentSettings agent;

  bool operator==(const Settings&) const = default;
};

/// Refuses settings that could not be saved and loaded again.
void check_settings(const AgentSettings& settings);

}  // namespace memory_lab
