#include "core/index/episodes/dates.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

#include "core/index/terms/word_list.hpp"
#include "core/text/words.hpp"

namespace memory_lab {
namespace {

namespace chrono = std::chrono;

constexpr WordList months{
    "january february march april may june july august september october november december"};
constexpr WordList short_months{"jan feb mar apr may jun jul aug sep oct nov dec"};
constexpr WordList before_month{"in of during since until last this early mid late"};
constexpr WordList ordinal_endings{"st nd rd th"};

/// The number that a word such as "2023" or "8th" spells, if it lies in the range; or else 0.
unsigned number_in(std::string_view word, unsigned least, unsigned most) {
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  if (digits > 4 || (digits < word.size() && !ordinal_endings.find(word.substr(digits)))) return 0;
  unsigned number = 0;
  for (const char digit : word.substr(0, digits))
    number = number * 10 + static_cast<unsigned>(digit - '0');
  return number >= least && number <= most ? number : 0;
}

unsigned day_in(std::string_view word) { return number_in(word, 1, 31); }

unsigned year_in(std::string_view word) { return number_in(word, 1900, 2199); }

/// "May I?" and "April said" name no month: a month follows a word such as "in", or has a number.
void read_named_month(const std::vector<std::string>& words, std::size_t at, TimeCue& cue) {
  auto month = months.find(words[at]);
  if (!month) month = short_months.find(words[at]);
  if (!month) return;
  const std::string& before = words[at - 1];
  const unsigned day =
      std::max(day_in(words[at - (before == "of" ? 2 : 1)]), day_in(words[at + 1]));
  if (day == 0 && year_in(words[at + 1]) == 0 && !before_month.find(before)) return;
  cue.month = static_cast<unsigned>(month->place) + 1;
  cue.day = day;
}

Day day_number(chrono::year year, unsigned month, unsigned day) {
  const chrono::sys_days date = year / chrono::month(month) / chrono::day(day);
  return static_cast<Day>(date.time_since_epoch().count());
}

}  // namespace

Day day_of(const Instant& time) {
  const chrono::milliseconds since_1970(time.milliseconds());
  return static_cast<Day>(chrono::floor<chrono::days>(since_1970).count());
}

TimeCue TimeCue::in(std::string_view query) {
  // Blanks at both ends let every word look at its neighbours.
  constexpr std::size_t margin = 2;
  std::vector<std::string> words(margin);
  for (WordWalker walker(query); walker.next();) words.emplace_back(walker.word().folded);
  words.resize(words.size() + margin);

  TimeCue cue;
  cue.asks_when =
      words[margin] == "when" || (words[margin] == "how" && words[margin + 1] == "long");
  for (std::size_t at = margin; at + margin < words.size(); ++at) {
    if (cue.month == 0) read_named_month(words, at, cue);
    if (cue.year != 0) continue;
    cue.year = static_cast<int>(year_in(words[at]));
    if (cue.year != 0 && cue.month == 0 && words[at + 1].size() == 2) {
      cue.month = number_in(words[at + 1], 1, 12);
      if (cue.month != 0) cue.day = day_in(words[at + 2]);
    }
  }
  return cue;
}

float TimeCue::closeness(Day told) const {
  constexpr Day week = 7;
  const chrono::year_month_day date{chrono::sys_days(chrono::days(told))};
  if (month == 0) return date.year() == chrono::year(year) ? 0.5F : 0;

  const chrono::year latest =
      date.year() - chrono::years(date.month() < chrono::month(month) ? 1 : 0);
  const Day into_month = told - day_number(year == 0 ? latest : chrono::year(year), month, 1);
  const Day after_day = into_month + 1 - static_cast<Day>(day);
  const bool in_month = into_month >= 0 && into_month < 31 + week;
  const bool near_day = day != 0 && after_day >= -1 && after_day <= week;
  return (in_month ? 1.0F : 0.0F) + (near_day ? 1.0F : 0.0F);
}

}  // namespace memory_lab
