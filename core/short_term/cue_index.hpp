#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/short_term/history.hpp"

namespace memory_lab {

inline constexpr auto importance_cues = std::to_array<std::string_view>(
    {" my name is ", " i prefer ", " always ", " never ", " requirement ", " must ", " deadline ",
     " error ", " failed "});

/// The spoken turns by how many cues they hold, so that the best are found without a full pass.
class CueIndex {
 public:
  /// Reads the turns that the history has gained.
  void catch_up(const History& history);

  /// Oldest first.
  [[nodiscard]] std::span<const std::size_t> turns_with(std::size_t cues) const {
    return turns_.at(cues);
  }

 private:
  std::size_t turns_read_ = 0;
  std::array<std::vector<std::size_t>, importance_cues.size() + 1> turns_;
};

}  // namespace memory_lab
