#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace memory_lab {

enum class Sensitive : std::uint8_t { key, card, email, phone };

/// What in the text looks as if it should not be stored without asking. It goes by looks alone.
std::optional<Sensitive> sensitive_in(std::string_view text);

}  // namespace memory_lab
