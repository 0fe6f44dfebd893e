#include "core/short_term/strategies/importance.hpp"

#include <cstddef>
#include <set>
#include <vector>

#include "core/short_term/recent.hpp"
#include "core/short_term/window.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t always_first = 4;
/// How many turns of one score may fail to fit. Without this limit, filling the last few tokens
/// would take a pass over the whole history.
constexpr std::size_t most_misses = 200;

class Selection {
 public:
  Selection(const History& history, Tokens room) : history_(history), room_(room) {
    for (const std::size_t place : history.system_places()) kept_.insert(place);
  }

  /// Keeps the turn, with its tool calls and results, if they all fit.
  bool offer(std::size_t place) {
    if (kept_.contains(place)) return true;
    const std::vector<std::size_t> group = history_.group_of(place);
    Tokens cost = 0;
    for (const std::size_t member : group) cost += history_[member].tokens;
    if (group.empty() || cost > room_) return false;
    room_ -= cost;
    for (const std::size_t member : group) kept_.insert(member);
    return true;
  }

  /// The turns from `recent` on were offered first, so none of them lost on its score.
  [[nodiscard]] Window window(std::size_t recent) const {
    Window window;
    for (const std::size_t place : kept_) {
      if (place >= recent) break;
      extend_window(window, history_, place, Reason::low_score);
      extend_window(window, history_, place + 1, reason_for(place));
    }
    extend_window(window, history_, recent, Reason::low_score);
    for (std::size_t place = recent; place < history_.size(); ++place) {
      extend_window(window, history_, place + 1, reason_for(place));
    }
    return window;
  }

 private:
  [[nodiscard]] Reason reason_for(std::size_t place) const {
    if (history_[place].message.role == Role::system) return Reason::system;
    if (kept_.contains(place)) return Reason::fits;
    return history_.is_unpaired(place, 0) ? Reason::unpaired : Reason::too_big;
  }

  const History& history_;
  Tokens room_;
  std::set<std::size_t> kept_;
};

}  // namespace

Window most_important_turns(const History& history, const CueIndex& index, Tokens budget) {
  Selection selection(history, room_under(history, budget));

  const Tokens any_room = history.tokens(0, history.size());
  const std::size_t recent = recent_turns(history, always_first, any_room).first;
  for (std::size_t place = history.size(); place-- > recent;) selection.offer(place);

  // A score is 1 plus 2 for each cue, so more cues is a better score. The newer turn wins a tie.
  for (std::size_t cues = importance_cues.size() + 1; cues-- > 0;) {
    const auto turns = index.turns_with(cues);
    std::size_t misses = 0;
    for (auto turn = turns.rbegin(); turn != turns.rend() && misses < most_misses; ++turn) {
      if (!selection.offer(*turn)) ++misses;
    }
  }
  return selection.window(recent);
}

}  // namespace memory_lab
