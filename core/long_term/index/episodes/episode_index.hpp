#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/long_term/index/episodes/dates.hpp"
#include "core/long_term/index/slots.hpp"
#include "core/long_term/memory/memory.hpp"

namespace memory_lab {

/// Knows what surrounds each episode: its session, the turns on either side, who spoke and when.
/// A session never spans two scopes. Episodes without a session id form one for each day.
class EpisodeIndex {
 public:
  static constexpr std::uint8_t deepest = 31;

  /// A memory of another kind has no session.
  struct Place {
    Slot session = no_slot;
    Slot previous = no_slot;
    Slot next = no_slot;
    Slot speaker = no_slot;
    Day day = 0;
    bool asks = false;
    bool ends_asking = false;
    bool holds_a_name = false;
    /// How many turns of its session come before it, up to `deepest`.
    std::uint8_t depth = 0;

    [[nodiscard]] bool is_episode() const { return session != no_slot; }
  };

  struct Session {
    Slot last = no_slot;
    /// In words.
    std::uint32_t length = 0;
  };

  /// Returns the memory's session, or `no_slot`. `ids` gives the id in each slot.
  Slot add(Slot slot, const Memory& memory, std::span<const MemoryId> ids);
  /// Counts the words of an episode that was added.
  void lengthen(Slot session, std::uint32_t length) {
    sessions_[session].length += length;
    total_length_ += length;
  }
  void remove(Slot slot, const Memory& memory, std::uint32_t length);

  [[nodiscard]] const Place& place(Slot slot) const { return places_[slot]; }
  /// By slot, free ones included.
  [[nodiscard]] std::span<const Session> sessions() const { return sessions_; }
  [[nodiscard]] std::size_t session_count() const { return session_slots_.size(); }
  [[nodiscard]] std::size_t total_length() const { return total_length_; }

  /// The speakers with this folded word in their name.
  [[nodiscard]] std::span<const Slot> speakers_called(const std::string& word) const;
  /// With "I" or "my" in place of each speaker's name.
  [[nodiscard]] std::string in_first_person(std::string_view text) const;

 private:
  /// Sets the depth of this turn, if there is one, and of those after it.
  void count_depths_from(Slot slot);
  Slot add_speaker(const std::string& name);
  void remove_speaker(const std::string& name);

  std::vector<Place> places_;
  NameSlots session_slots_;
  std::vector<Session> sessions_;
  std::size_t total_length_ = 0;
  NameSlots speaker_slots_;
  std::vector<std::uint32_t> turns_by_speaker_;
  std::unordered_map<std::string, std::vector<Slot>> speakers_by_word_;
};

}  // namespace memory_lab
