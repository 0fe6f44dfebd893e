#include "core/experiments/diagnosis/remedy.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/agent/exchange/exchange.hpp"
#include "core/model/mock/mock_calls.hpp"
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

using Relaxation = void (*)(RecallSettings&);

/// Changes that read more of the store, with the smallest change first.
constexpr auto relaxations = std::to_array<Relaxation>({
    [](RecallSettings& /*unchanged*/) {},
    [](RecallSettings& how) { how.read = ReadPolicy::proactive; },
    [](RecallSettings& how) { how.search.threshold = 0; },
    [](RecallSettings& how) { how.search.method = RecallMethod::keyword; },
    [](RecallSettings& how) { how.read = ReadPolicy::profile; },
    [](RecallSettings& how) {
      how.read = ReadPolicy::proactive;
      how.search.threshold = 0;
      how.search.method = RecallMethod::keyword;
    },
});

/// The remedy as it is, and then with a word of the evidence added to its question.
std::vector<Remedy> wordings_of(const Remedy& remedy, const Evidence& evidence) {
  std::vector wordings{remedy};
  for (const std::string& word : evidence.hints) {
    wordings.push_back(remedy);
    wordings.back().question += " (" + word + ')';
  }
  return wordings;
}

bool is_in_window(const PromptPart& part, const Evidence& evidence) {
  if (part.kind == PartKind::summary) {
    return std::ranges::any_of(lines_of_summary(part.text), [&](const SummaryLine& line) {
      return evidence.is_in(line.text, line.speaker);
    });
  }
  return (part.kind == PartKind::turn || part.kind == PartKind::instructions) &&
         evidence.is_in(part.text, part.role);
}

bool verdict_on(Verdicts& verdicts, std::size_t number, auto read) {
  const auto [verdict, is_new] = verdicts.try_emplace(number);
  if (is_new) verdict->second = read();
  return verdict->second;
}

}  // namespace

Memory Remedy::memory_for(const Records& store, const Instant& time) const {
  const StoreSettings& owner = settings.agent.store;
  return {.text = remember,
          .time = store.rules().clock(time),
          .scope = {.user_id = owner.user_id, .agent_id = owner.agent_id}};
}

bool RemedySearch::can_recall(const Remedy& remedy) const {
  if (!has_embedder || !needs_vectors(remedy.settings.agent.recall.search.method)) return true;
  const RecallIndex& index = state.long_term->index();
  return index.count_unembedded() == 0 &&
         !index.vectors().query(index.text_to_embed(remedy.question)).empty();
}

bool RemedySearch::works(const Remedy& remedy, Route route) const {
  try {
    Exchange exchange(state, remedy.settings, remedy.question, time);
    if (route == Route::files) {
      if (!exchange.tool_loop()) return false;
      exchange.finish_with_mock();
      return std::ranges::any_of(lines_read(exchange.trace().tool_rounds),
                                 [&](std::string_view line) { return evidence.is_in(line); });
    }
    const bool is_reliable = can_recall(remedy);
    return std::ranges::any_of(exchange.trace().prompt.parts, [&](const PromptPart& part) {
      const auto read_part = [&] { return is_in_window(part, evidence); };
      const auto read_memory = [&] {
        return evidence.is_in(*state.long_term->find(*part.memory_id));
      };
      if (route == Route::window) {
        return part.turn ? verdict_on(turns, *part.turn, read_part) : read_part();
      }
      return is_reliable && part.memory_id &&
             verdict_on(memories, part.memory_id->number, read_memory);
    });
  } catch (const Error& error) {
    if (error.code() != ErrorCode::over_budget) throw;
    return false;
  }
}

std::optional<Remedy> RemedySearch::by_raising_limits(const Remedy& start, Route route) const {
  const Limits now = limits_of(start.settings);
  Limits limits = now;
  if (now[context_window] > 0) limits[context_window] = std::max(now[context_window], unlimited);
  for (const std::size_t limit : route == Route::store ? std::array{memory_tokens, top_k}
                                                       : std::array{max_messages, token_budget}) {
    limits.at(limit) = std::max(now.at(limit), unlimited);
  }
  if (!works(with_limits(start, limits), route)) return std::nullopt;

  // Lower each limit again to the smallest value that works. An exponential search from the old
  // value comes first, and then a binary search.
  for (std::size_t limit = limits.size(); limit-- > 0;) {
    Tokens too_low = now.at(limit) - 1;
    Tokens enough = limits.at(limit);
    for (Tokens step = 1; enough - too_low > 1; step *= 2) {
      limits.at(limit) = too_low + std::min(step, (enough - too_low) / 2);
      if (works(with_limits(start, limits), route)) {
        enough = limits.at(limit);
      } else {
        too_low = limits.at(limit);
      }
    }
    limits.at(limit) = enough;
  }
  return with_limits(start, limits);
}

std::optional<Remedy> RemedySearch::by_recall(const Remedy& start) const {
  for (const Remedy& wording : wordings_of(start, evidence)) {
    for (const Relaxation relax : relaxations) {
      Remedy remedy = wording;
      relax(remedy.settings.agent.recall);
      if (auto found = by_raising_limits(remedy, Route::store)) return found;
    }
  }
  return std::nullopt;
}

std::optional<Remedy> RemedySearch::by_file(const Remedy& start) const {
  for (const Remedy& wording : wordings_of(start, evidence)) {
    if (works(wording, Route::files)) return wording;
  }
  return std::nullopt;
}

}  // namespace memory_lab
