#include "core/long_term/index/terms/time_signs.hpp"

#include "core/long_term/index/terms/word_list.hpp"

namespace memory_lab {
namespace {

/// The initials of the signs after `any`, in the order of their bits.
constexpr std::string_view initials = "badwmy";

constexpr WordList time_terms{
    "today tonight recent sinc yesterday:bd tomorrow:ad ago:b last:b next:a week:w weekend:w "
    "month:m year:y monday:w tuesday:w wednesday:w thursday:w friday:w saturday:w sunday:w"};

}  // namespace

TimeSigns time_signs_of(std::string_view term) {
  const auto entry = time_terms.find(term);
  if (!entry) return 0;
  unsigned signs = time_sign::any;
  for (const char initial : entry->replacement) signs |= 2U << initials.find(initial);
  return static_cast<TimeSigns>(signs);
}

}  // namespace memory_lab
