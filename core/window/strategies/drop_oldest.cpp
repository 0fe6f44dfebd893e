#include "core/window/short_term_memory.hpp"
#include "core/window/strategies/strategy.hpp"

namespace memory_lab {

Window drop_oldest(const Fitting& fitting) {
  return fitting.memory.window(fitting.settings.token_budget);
}

}  // namespace memory_lab
