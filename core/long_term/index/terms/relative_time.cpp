#include "core/long_term/index/terms/relative_time.hpp"

#include <algorithm>

#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

using Unit = RelativeTime::Unit;

Unit unit_of(std::string_view term) {
  if (is_one_of(term, {"yesterday", "tomorrow"})) return Unit::day;
  if (is_one_of(term, {"week", "weekend", "monday", "tuesday", "wednesday", "thursday", "friday",
                       "saturday", "sunday"})) {
    return Unit::week;
  }
  if (term == "month") return Unit::month;
  return term == "year" ? Unit::year : Unit::none;
}

}  // namespace

void RelativeTime::merge(RelativeTime other) {
  is_mentioned |= other.is_mentioned;
  is_past |= other.is_past;
  is_future |= other.is_future;
  unit = std::min(unit, other.unit);
}

RelativeTime relative_time_of(std::string_view term) {
  RelativeTime time{.is_past = is_one_of(term, {"yesterday", "ago", "last"}),
                    .is_future = is_one_of(term, {"tomorrow", "next"}),
                    .unit = unit_of(term)};
  // "sinc" is the stem of "since".
  time.is_mentioned = time.is_past || time.is_future || time.unit != Unit::none ||
                      is_one_of(term, {"today", "tonight", "recent", "sinc"});
  return time;
}

}  // namespace memory_lab
