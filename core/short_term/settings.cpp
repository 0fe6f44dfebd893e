#include "core/short_term/settings.hpp"

#include <cstddef>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/short_term/strategies/strategy.hpp"

namespace memory_lab {

void check_settings(const WindowSettings& settings) {
  if (settings.token_budget < 0 || std::cmp_greater(settings.token_budget, limits::count)) {
    throw invalid_field("tokenBudget", "is out of range");
  }
  if (settings.max_messages > limits::count) throw invalid_field("maxMessages", "is out of range");
  if (static_cast<std::size_t>(settings.strategy) >= strategies.size()) {
    throw invalid_field("strategy", "is not in the list of strategies");
  }
}

}  // namespace memory_lab
