#pragma once

#include <algorithm>
#include <cstdint>

#include "core/base/limits.hpp"
#include "core/long_term/index/slots.hpp"

namespace memory_lab {

/// One occurrence of a word. It carries all that BM25 needs in 8 bytes, so that a search reads its
/// postings straight through and looks nothing up.
class Posting {
 public:
  /// A text's length and its count of a term are held to 4,095.
  Posting(Slot slot, Slot session, std::uint32_t length, std::uint32_t term_count)
      : slot_and_length_(pack(slot, length)), session_and_count_(pack(session + 1, term_count)) {}

  [[nodiscard]] Slot slot() const { return slot_and_length_ >> count_bits; }
  [[nodiscard]] std::uint32_t length() const { return slot_and_length_ & most; }
  /// `no_slot` unless the text is an episode.
  [[nodiscard]] Slot session() const { return (session_and_count_ >> count_bits) - 1; }
  /// How often the text holds the word's term, in any form. Of a text's postings for one term,
  /// one has this count and the rest have 0.
  [[nodiscard]] std::uint32_t term_count() const { return session_and_count_ & most; }

 private:
  static constexpr unsigned count_bits = 12;
  static constexpr std::uint32_t most = (1U << count_bits) - 1;
  static_assert(limits::items < (no_slot >> count_bits));

  static std::uint32_t pack(Slot slot, std::uint32_t count) {
    return (slot << count_bits) | std::min(count, most);
  }

  std::uint32_t slot_and_length_;
  std::uint32_t session_and_count_;
};

}  // namespace memory_lab
