#include "core/experiments/diagnosis/remedy.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/agent/exchange/exchange.hpp"
#include "core/model/prompt_text/summary_text.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

/// Every setting that can keep something out of a prompt for lack of room.
enum Limit : std::uint8_t { context_window, memory_tokens, top_k, max_messages, token_budget };
using Limits = std::array<Tokens, token_budget + 1>;
constexpr Tokens unlimited = 100'000'000;

Limits limits_of(const Settings& settings) {
  return {settings.window.plan.context_window, settings.window.plan.memories,
          static_cast<Tokens>(settings.agent.recall.search.k),
          static_cast<Tokens>(settings.window.max_messages), settings.window.token_budget};
}

Remedy with_limits(Remedy remedy, const Limits& limits) {
  Settings& settings = remedy.settings;
  settings.window.plan.context_window = limits[context_window];
  settings.window.plan.memories = limits[memory_tokens];
  settings.agent.recall.search.k = static_cast<std::size_t>(limits[top_k]);
  settings.window.max_messages = static_cast<std::size_t>(limits[max_messages]);
  settings.window.token_budget = limits[token_budget];
  return remedy;
}

bool holds(const PromptPart& part, const Evidence& evidence) {
  if (part.kind != PartKind::summary) return evidence.is_in(part.text);
  return std::ranges::any_of(lines_of_summary(part.text),
                             [&](const SummaryLine& line) { return evidence.is_in(line.text); });
}

}  // namespace

bool RemedySearch::works(const Remedy& remedy) const {
  try {
    const Exchange exchange(state, remedy.settings, remedy.question, time);
    return std::ranges::any_of(exchange.trace().prompt.parts, [&](const PromptPart& part) {
      const bool in_window = part.kind == PartKind::turn || part.kind == PartKind::summary;
      return (by_recall ? part.kind == PartKind::memory : in_window) && holds(part, evidence);
    });
  } catch (const Error& error) {
    if (error.code() != ErrorCode::over_budget) throw;
    return false;
  }
}

std::optional<Remedy> RemedySearch::by_raising_limits(const Remedy& start) const {
  const Limits now = limits_of(start.settings);
  Limits limits = now;
  if (now[context_window] > 0) limits[context_window] = std::max(now[context_window], unlimited);
  for (const std::size_t limit :
       by_recall ? std::array{memory_tokens, top_k} : std::array{max_messages, token_budget}) {
    limits.at(limit) = std::max(now.at(limit), unlimited);
  }
  if (!works(with_limits(start, limits))) return std::nullopt;

  // Lower each limit again to the smallest value that works. An exponential search from the old
  // value comes first, and then a binary search.
  for (std::size_t limit = limits.size(); limit-- > 0;) {
    Tokens too_low = now.at(limit) - 1;
    Tokens enough = limits.at(limit);
    for (Tokens step = 1; enough - too_low > 1; step *= 2) {
      limits.at(limit) = too_low + std::min(step, (enough - too_low) / 2);
      if (works(with_limits(start, limits))) {
        enough = limits.at(limit);
      } else {
        too_low = limits.at(limit);
      }
    }
    limits.at(limit) = enough;
  }
  return with_limits(start, limits);
}

}  // namespace memory_lab
