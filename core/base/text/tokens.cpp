#include "core/base/text/tokens.hpp"

#include <algorithm>

#include "core/base/text/utf8.hpp"

namespace memory_lab {

int estimate_tokens(std::string_view text) {
  return std::max(1, static_cast<int>(count_characters(text) / 4));
}

}  // namespace memory_lab
