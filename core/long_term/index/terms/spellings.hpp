#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// A folded word, together with its hash.
struct Spelling {
  std::string_view text;
  std::uint32_t hash = 0;

  static Spelling of(std::string_view text);
};

/// Splits texts into words as `WordWalker` does, but several times as fast where they are ASCII.
class SpellingReader {
 public:
  /// The result lasts until the next call.
  std::span<const Spelling> read(std::string_view text);

 private:
  void read_slowly(std::string_view piece);

  std::vector<Spelling> spellings_;
  /// The plain words, each at the place that it has in the text.
  std::string lowered_;
  std::vector<std::string> others_;
};

}  // namespace memory_lab
