#include "memory_lab/error.hpp"

#include <array>
#include <cstddef>

namespace memory_lab {

std::string_view name_of(ErrorCode code) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"invalid-argument", "invalid-file", "newer-version", "too-large", "not-found", "over-budget",
       "empty-reply", "conflict"});
  return names.at(static_cast<std::size_t>(code));
}

Error::Error(ErrorCode code, const std::string& message, std::string_view field)
    : std::runtime_error(message), code_(code), field_(field) {}

Error invalid_field(std::string_view field, std::string_view problem) {
  return {ErrorCode::invalid_argument, std::string(field) + ' ' + std::string(problem) + '.',
          field};
}

}  // namespace memory_lab
