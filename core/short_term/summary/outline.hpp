#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace memory_lab {

/// Splits one speaker's messages into sentences, and finds the heading of each list item. A list
/// may be nested, may stand on one line, and may go on in the speaker's next message.
class Outline {
 public:
  struct Entry {
    /// A view into the message. An item's first sentence includes its bullet or number.
    std::string_view text;
    /// The places of the sentences that head its list. It is empty outside a list.
    std::vector<std::size_t> heading;
    /// It announces a list, as "Do not do this:" does.
    bool opens_list = false;
  };

  /// The message's sentences get the places from `first_place` on.
  std::vector<Entry> read(std::string_view message, std::size_t first_place);

 private:
  /// A line that heads the deeper lines after it.
  struct Level {
    std::size_t depth = 0;
    std::vector<std::size_t> places;
  };

  [[nodiscard]] std::size_t depth_of(std::string_view line, std::size_t indent) const;
  std::vector<std::size_t> heading_for(std::string_view line, std::size_t depth);

  /// The outermost comes first.
  std::vector<Level> levels_;
  /// The heading of the last numbered item, for a list that goes on after a paragraph.
  std::vector<std::size_t> numbered_heading_;
  bool follows_colon_ = false;
  bool follows_gap_ = false;
};

}  // namespace memory_lab
