#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "memory_lab/memory.hpp"

namespace memory_lab {

/// The phrases that give some memories away: their words, and each value or long number in them.
/// This finds where forgotten words remain.
class Giveaways {
 public:
  void add(const Memory& memory);
  /// Whether a text, plain or JSON, holds one of them. Letter case and punctuation do not count.
  [[nodiscard]] bool are_in(std::string_view text) const;

 private:
  void add_phrase(std::string_view text);
  [[nodiscard]] bool has_start_of(std::string_view words) const;

  /// No phrase starts with another, so only the nearest one in order can be the start of a text.
  std::set<std::string, std::less<>> phrases_;
};

/// Whether the text gives one of the memories away.
bool mentions_any(std::string_view text, std::span<const Memory> memories);

}  // namespace memory_lab
