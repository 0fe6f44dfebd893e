#include "core/window/settings.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace memory_lab {

void check_settings(const WindowSettings& settings) {
  if (settings.token_budget < 0 || std::cmp_greater(settings.token_budget, limits::count)) {
    throw invalid_field("tokenBudget", "is out of range");
  }
}

}  // namespace memory_lab
