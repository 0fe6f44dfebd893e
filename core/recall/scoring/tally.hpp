#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/recall/slots.hpp"

namespace memory_lab {

/// A running value for each slot. Starting afresh costs nothing, so a search takes time only for
/// the slots that it touches.
template <class Value>
class Tally {
 public:
  [[gnu::cold]] void restart(std::size_t slots) {
    if (++round_ == 0 || cells_.size() < slots) {
      cells_ = std::vector<Cell>(slots + (slots / 8));
      touched_ = std::vector<Slot>(cells_.size());
      round_ = 1;
    }
    touched_count_ = 0;
  }

  Value& touch(Slot slot) {
    Cell& cell = cells_[slot];
    if (cell.round != round_) {
      cell = {.round = round_};
      touched_[touched_count_++] = slot;
    }
    return cell.value;
  }

  [[nodiscard]] bool has(Slot slot) const { return cells_[slot].round == round_; }
  [[nodiscard]] Value operator[](Slot slot) const {
    return has(slot) ? cells_[slot].value : Value{};
  }
  [[nodiscard]] std::span<const Slot> touched() const { return {touched_.data(), touched_count_}; }

 private:
  struct Cell {
    Value value{};
    std::uint32_t round = 0;
  };

  std::vector<Cell> cells_;
  std::vector<Slot> touched_;
  std::size_t touched_count_ = 0;
  std::uint32_t round_ = 0;
};

}  // namespace memory_lab
