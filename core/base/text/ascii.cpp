#include "core/base/text/ascii.hpp"

#include <cstddef>
#include <span>

namespace memory_lab {

std::string_view ascii_prefix(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() && is_ascii(text[size])) ++size;
  return text.substr(0, size);
}

void append_ascii_lower(std::string& lower, std::string_view text) {
  lower += text;
  for (char& byte : std::span(lower).last(text.size())) byte = ascii_lower(byte);
}

}  // namespace memory_lab
