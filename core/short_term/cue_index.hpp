#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/short_term/history.hpp"

namespace memory_lab {

/// Phrases that suggest that a turn is important. The spaces around them make them match whole
/// words.
inline constexpr auto importance_cues = std::to_array<std::string_view>(
    {" my name is ", " i prefer ", " always ", " never ", " requirement ", " must ", " deadline ",
     " error ", " failed "});

/// Groups the turns, except system turns, by how many cues they hold. The importance strategy can
/// then find the best turns without reading the whole history.
class CueIndex {
 public:
  /// Takes the start of the conversation, and indexes those of its turns that are new.
  void update(std::span<const Turn> turns);
  [[nodiscard]] std::size_t turns_read() const { return turns_read_; }

  /// Returns the turns that hold exactly this many cues, oldest first.
  [[nodiscard]] std::span<const std::size_t> turns_with(std::size_t cues) const {
    return turns_.at(cues);
  }

 private:
  std::size_t turns_read_ = 0;
  std::array<std::vector<std::size_t>, importance_cues.size() + 1> turns_;
};

}  // namespace memory_lab
