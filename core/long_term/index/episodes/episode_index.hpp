#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/long_term/index/episodes/dates.hpp"
#include "core/long_term/index/episodes/phrasing.hpp"
#include "core/long_term/index/rows.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

/// Records the context of each episode: its session, the turns on either side, who spoke and when.
/// A session never spans two scopes. Episodes without a session id form one session for each day.
class EpisodeIndex {
 public:
  static constexpr std::uint8_t max_position = 31;

  /// Every memory has a `Turn`, but only that of an episode has a session.
  struct Turn {
    Row session = no_row;
    Row previous = no_row;
    Row next = no_row;
    /// It is `no_row` if the episode names no speaker.
    Row speaker = no_row;
    Day day = 0;
    Phrasing phrasing;
    /// How many turns of its session come before it, up to `max_position`.
    std::uint8_t position = 0;

    [[nodiscard]] bool is_episode() const { return session != no_row; }
  };

  /// `ids` gives the id of the memory in each row.
  void add(Row row, const Memory& memory, std::span<const MemoryId> ids);
  void remove(Row row, const Memory& memory);

  [[nodiscard]] const Turn& turn(Row row) const { return turns_[row]; }
  /// These return the neighbouring turn in the session. They accept and may return `no_row`.
  [[nodiscard]] Row previous(Row row) const {
    return row == no_row ? no_row : turns_[row].previous;
  }
  [[nodiscard]] Row next(Row row) const { return row == no_row ? no_row : turns_[row].next; }

  /// The number of episodes.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// Every session's row is below this number.
  [[nodiscard]] std::size_t session_row_count() const { return last_turns_.size(); }

  /// Returns the speakers who have this folded word in their name.
  [[nodiscard]] std::span<const Row> speakers_called(const std::string& word) const;
  /// Returns the text with "I" or "my" in place of each speaker's name.
  [[nodiscard]] std::string in_first_person(std::string_view text) const;

 private:
  /// Updates the position of this turn, if there is one, and of the turns after it.
  void renumber_from(Row row);
  Row add_speaker(const std::string& name);
  void remove_speaker(const std::string& name);

  std::vector<Turn> turns_;
  std::size_t size_ = 0;
  RowMap<std::string> session_rows_;
  /// The last turn of each session.
  std::vector<Row> last_turns_;
  RowMap<std::string> speaker_rows_;
  std::vector<std::uint32_t> turns_by_speaker_;
  std::unordered_map<std::string, std::vector<Row>> speakers_by_word_;
};

}  // namespace memory_lab
