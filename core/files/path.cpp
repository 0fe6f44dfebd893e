#include "core/files/path.hpp"

#include <algorithm>

#include "core/base/text/pieces.hpp"
#include "core/base/text/utf8.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_path_bytes = 255;

[[noreturn]] void refuse(std::string_view path, std::string_view problem) {
  constexpr std::size_t max_shown_characters = 80;
  throw Error(
      ErrorCode::invalid_argument,
      joined({"The path \"", clip_characters(path, max_shown_characters), "\" ", problem, "."}));
}

bool is_control(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f'; }

}  // namespace

std::string checked_path(std::string_view path) {
  if (std::ranges::any_of(path, is_control)) {
    throw Error(ErrorCode::invalid_argument, "A path must not hold a control character.");
  }
  if (path.size() > max_path_bytes) refuse(path, "is longer than 255 bytes");
  if (path.find_first_of("\\%") != std::string_view::npos) refuse(path, "must not hold \\ or %");

  std::string plain;
  for (const std::string_view name : split(path, '/')) {
    if (name == "." || name == "..") refuse(path, "must not have . or .. as a part");
    if (!name.empty()) plain += joined({"/", name});
  }
  if (!path.starts_with(memory_root) || !(plain + '/').starts_with("/memories/")) {
    refuse(path, "is not inside /memories");
  }
  return plain;
}

}  // namespace memory_lab
