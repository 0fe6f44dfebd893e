#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/long_term/index/episodes/dates.hpp"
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
    Row speaker = no_row;
    Day day = 0;
    bool has_question = false;
    bool ends_with_question = false;
    bool mentions_a_name = false;
    /// How many turns of its session come before it, up to `max_position`.
    std::uint8_t position = 0;

    [[nodiscard]] bool is_episode() const { return session != no_row; }
  };

  struct Session {
    Row last_turn = no_row;
    /// The number of words in all of its turns.
    std::uint32_t length = 0;
  };

  /// `length` is the number of words in the memory. `ids` gives the id of the memory in each row.
  void add(Row row, const Memory& memory, std::uint32_t length, std::span<const MemoryId> ids);
  void remove(Row row, const Memory& memory, std::uint32_t length);

  [[nodiscard]] const Turn& turn(Row row) const { return turns_[row]; }
  /// These return the neighbouring turn in the session. They accept and may return `no_row`.
  [[nodiscard]] Row previous(Row row) const {
    return row == no_row ? no_row : turns_[row].previous;
  }
  [[nodiscard]] Row next(Row row) const { return row == no_row ? no_row : turns_[row].next; }

  /// Indexed by session row. A free row has no last turn.
  [[nodiscard]] std::span<const Session> sessions() const { return sessions_; }
  [[nodiscard]] std::size_t session_count() const { return session_rows_.size(); }
  [[nodiscard]] std::size_t total_length() const { return total_length_; }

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
  RowMap<std::string> session_rows_;
  std::vector<Session> sessions_;
  std::size_t total_length_ = 0;
  RowMap<std::string> speaker_rows_;
  std::vector<std::uint32_t> turns_by_speaker_;
  std::unordered_map<std::string, std::vector<Row>> speakers_by_word_;
};

}  // namespace memory_lab
