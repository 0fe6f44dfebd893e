#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "core/long_term/index/rows.hpp"

namespace memory_lab {

/// A running value for each row, and a list of the rows that were updated. A query matches few of
/// the rows, so later steps visit only that list. `Value` must have no constructor, so that the
/// values start as one block of zeros.
template <class Value>
class Accumulators {
 public:
  explicit Accumulators(std::size_t row_count)
      : values_(std::make_unique<Value[]>(row_count)),
        is_updated_(std::make_unique<bool[]>(row_count)) {}

  /// Returns the row's value, for the caller to change.
  Value& update(Row row) {
    if (!is_updated_[row]) {
      is_updated_[row] = true;
      rows_.push_back(row);
    }
    return values_[row];
  }

  [[nodiscard]] const Value& operator[](Row row) const { return values_[row]; }
  [[nodiscard]] bool contains(Row row) const { return is_updated_[row]; }
  /// The rows that were updated, each listed once.
  [[nodiscard]] std::span<const Row> rows() const { return rows_; }

 private:
  std::unique_ptr<Value[]> values_;
  std::unique_ptr<bool[]> is_updated_;
  std::vector<Row> rows_;
};

}  // namespace memory_lab
