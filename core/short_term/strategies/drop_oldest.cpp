#include "core/short_term/short_term_memory.hpp"
#include "core/short_term/strategies/strategy.hpp"

namespace memory_lab {

Window drop_oldest(const Fitting& fitting) {
  return fitting.memory.window(fitting.settings.token_budget);
}

}  // namespace memory_lab
