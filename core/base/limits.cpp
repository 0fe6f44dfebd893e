#include "core/base/limits.hpp"

#include <string>

#include "core/base/spacing.hpp"
#include "core/base/text/utf8.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {

void check_text(std::string_view text, std::string_view field) {
  if (text.size() > limits::text_bytes) {
    throw Error(ErrorCode::too_large, std::string(field) + " is longer than 1 MB.", field);
  }
  if (!text.empty() && !is_valid_utf8(text)) throw invalid_field(field, "is not valid UTF-8");
}

void check_filled_text(std::string_view text, std::string_view field) {
  check_text(text, field);
  if (is_blank(text)) throw invalid_field(field, "must not be blank");
}

void check_file_size(std::size_t bytes) {
  if (bytes > limits::file_bytes) {
    throw Error(ErrorCode::too_large, "The file is larger than the limit of 64 MB.");
  }
}

}  // namespace memory_lab
