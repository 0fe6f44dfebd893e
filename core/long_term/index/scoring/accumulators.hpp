#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/long_term/index/slots.hpp"

namespace memory_lab {

/// A running value for each slot. A search takes time only for the slots that it touches.
template <class Value>
class Tally {
 public:
  void restart(std::size_t slots) {
    for (const Slot slot : touched()) {
      values_[slot] = {};
      marks_[slot] = Mark::untouched;
    }
    touched_count_ = 0;
    if (values_.size() < slots) grow(slots + (slots / 8));
  }

  /// Has no branch, since a processor cannot guess whether a slot is new.
  Value& touch(Slot slot) {
    touched_[touched_count_] = slot;
    touched_count_ += has(slot) ? 0U : 1U;
    marks_[slot] = Mark::touched;
    return values_[slot];
  }

  /// The slot must have been touched.
  Value& touched_value(Slot slot) { return values_[slot]; }

  [[nodiscard]] bool has(Slot slot) const { return marks_[slot] == Mark::touched; }
  [[nodiscard]] const Value& operator[](Slot slot) const { return values_[slot]; }
  [[nodiscard]] std::span<const Slot> touched() const { return {touched_.data(), touched_count_}; }

 private:
  enum class Mark : std::uint8_t { untouched, touched };

  [[gnu::cold]] void grow(std::size_t slots) {
    values_ = std::vector<Value>(slots);
    marks_ = std::vector<Mark>(slots);
    touched_ = std::vector<Slot>(slots + 1);
  }

  std::vector<Value> values_;
  std::vector<Mark> marks_;
  std::vector<Slot> touched_;
  std::size_t touched_count_ = 0;
};

}  // namespace memory_lab
