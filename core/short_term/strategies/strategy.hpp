#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/short_term/settings.hpp"
#include "core/short_term/summary/summary.hpp"
#include "core/short_term/window.hpp"

namespace memory_lab {

class ShortTermMemory;

/// What a strategy works from. Its window must stay strictly under the settings' budget, of which
/// the system turns leave some free.
struct Fitting {
  const ShortTermMemory& memory;
  const WindowSettings& settings;
  const std::optional<ModelSummary>& written;
};

Window drop_oldest(const Fitting& fitting);
/// The last `max_messages` messages.
Window sliding(const Fitting& fitting);
/// The last 6 messages, after one summary of the rest.
Window summarize(const Fitting& fitting);
/// The last 4 messages, then those that hold the most cues.
Window importance(const Fitting& fitting);
/// The last 4 messages, after a summary of older ones and key facts from the oldest.
Window hierarchical(const Fitting& fitting);

struct NamedStrategy {
  std::string_view name;
  Window (*fit)(const Fitting&);
};

/// A `Strategy` is a place in this list. Files hold the name.
inline constexpr auto strategies = std::to_array<NamedStrategy>({
    {"drop-oldest", drop_oldest},
    {"sliding", sliding},
    {"summarize", summarize},
    {"importance", importance},
    {"hierarchical", hierarchical},
});

constexpr auto names_of(Strategy /*strategy*/) {
  std::array<std::string_view, strategies.size()> names;
  for (std::size_t place = 0; place < names.size(); ++place) names[place] = strategies[place].name;
  return names;
}

}  // namespace memory_lab
