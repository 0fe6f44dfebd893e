#include "core/experiments/diagnosis/remedy.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/agent/exchange/exchange.hpp"
#include "core/model/prompt_text/summary_text.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

/// Every setting that can keep something out of a prompt for lack of room.
using Limits = std::array<Tokens, 5>;
constexpr Tokens unlimited = 100'000'000;

Limits limits_of(const Settings& settings) {
  return {settings.window.plan.context_window, settings.window.plan.memories,
          static_cast<Tokens>(settings.agent.recall.search.k),
          static_cast<Tokens>(settings.window.max_messages), settings.window.token_budget};
}

Remedy with_limits(Remedy remedy, const Limits& limits) {
  Settings& settings = remedy.settings;
  settings.window.plan.context_window = limits[0];
  settings.window.plan.memories = limits[1];
  settings.agent.recall.search.k = static_cast<std::size_t>(limits[2]);
  settings.window.max_messages = static_cast<std::size_t>(limits[3]);
  settings.window.token_budget = limits[4];
  return remedy;
}

bool holds(const PromptPart& part, const Clue& clue) {
  if (part.kind != PartKind::summary) return clue.is_in(part.text);
  return std::ranges::any_of(lines_of_summary(part.text),
                             [&](const SummaryLine& line) { return clue.is_in(line.text); });
}

}  // namespace

bool RemedySearch::works(const Remedy& remedy) const {
  try {
    const Exchange exchange(state, remedy.settings, remedy.question, time);
    return std::ranges::any_of(exchange.trace().prompt.parts, [&](const PromptPart& part) {
      const bool in_window = part.kind == PartKind::turn || part.kind == PartKind::summary;
      return (by_recall ? part.kind == PartKind::memory : in_window) && holds(part, clue);
    });
  } catch (const Error& error) {
    if (error.code() != ErrorCode::over_budget) throw;
    return false;
  }
}

std::optional<Remedy> RemedySearch::by_raising_limits(const Remedy& start) const {
  const Limits now = limits_of(start.settings);
  Limits limits = now;
  if (now[0] > 0) limits[0] = std::max(now[0], unlimited);
  for (const std::size_t place : by_recall ? std::array{1U, 2U} : std::array{3U, 4U}) {
    limits.at(place) = std::max(now.at(place), unlimited);
  }
  if (!works(with_limits(start, limits))) return std::nullopt;

  // Lower each limit again to the smallest value that works. An exponential search from the old
  // value comes first, and then a binary search.
  for (std::size_t place = limits.size(); place-- > 0;) {
    Tokens too_low = now.at(place) - 1;
    Tokens enough = limits.at(place);
    for (Tokens step = 1; enough - too_low > 1; step *= 2) {
      limits.at(place) = too_low + std::min(step, (enough - too_low) / 2);
      (works(with_limits(start, limits)) ? enough : too_low) = limits.at(place);
    }
    limits.at(place) = enough;
  }
  return with_limits(start, limits);
}

}  // namespace memory_lab
