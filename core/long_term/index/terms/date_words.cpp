#include "core/long_term/index/terms/date_words.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

constexpr auto months =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july",
                                     "august", "september", "october", "november", "december"});

}  // namespace

unsigned month_in(std::string_view word) {
  for (unsigned index = 0; index < months.size(); ++index) {
    if (word == months[index] || word == months[index].substr(0, 3)) return index + 1;
  }
  return 0;
}

unsigned number_in(std::string_view word, unsigned min, unsigned max) {
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  if (digits > 4 || !is_one_of(word.substr(digits), {"", "st", "nd", "rd", "th"})) return 0;
  unsigned number = 0;
  for (const char digit : word.substr(0, digits))
    number = number * 10 + static_cast<unsigned>(digit - '0');
  return number >= min && number <= max ? number : 0;
}

std::string_view month_name(unsigned month) { return months.at(month - 1); }

}  // namespace memory_lab
