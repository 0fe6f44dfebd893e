#include "core/long_term/index/episodes/dates.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

#include "core/base/text/words.hpp"
#include "core/long_term/index/terms/word_list.hpp"

namespace memory_lab {
namespace {

namespace chrono = std::chrono;

constexpr WordList months{
    "january february march april may june july august september october november december"};
constexpr WordList short_months{"jan feb mar apr may jun jul aug sep oct nov dec"};
constexpr WordList before_month{"in of during since until last this early mid late"};
constexpr WordList time_units{"date day days week weeks month months year years"};
constexpr WordList before_unit{"what which many"};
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

chrono::year_month_day date_of(Day day) { return chrono::sys_days(chrono::days(day)); }

/// The first day of the named month, or year. A month without a year is the last to begin by `now`.
Day start_of(const TimeCue& cue, Day now) {
  const chrono::year_month_day date = date_of(now);
  const chrono::year latest =
      date.year() - chrono::years(date.month() < chrono::month(cue.month) ? 1 : 0);
  return day_number(cue.year == 0 ? latest : chrono::year(cue.year), std::max(cue.month, 1U), 1);
}

struct Distance {
  Day least = 0;
  Day most = 0;
};

/// How many days away "last week" or "next month" may be.
Distance distance_of(TimeSigns signs) {
  if ((signs & time_sign::day) != 0) return {1, 1};
  if ((signs & time_sign::week) != 0) return {1, 13};
  if ((signs & time_sign::month) != 0) return {15, 55};
  if ((signs & time_sign::year) != 0) return {200, 550};
  return {1, 3};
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
    if (time_units.find(words[at]) && before_unit.find(words[at - 1])) cue.asks_when = true;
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
  if (month == 0) return date_of(told).year() == chrono::year(year) ? 0.5F : 0;

  const Day into_month = told - start_of(*this, told);
  const Day after_day = into_month + 1 - static_cast<Day>(day);
  const float in_month = into_month >= 0 && into_month < 31 + week ? 1 : 0;
  if (day == 0 || after_day < -1 || after_day > week) return in_month;
  return in_month + (after_day == 0 || after_day == 1 ? 1.6F : 1);
}

bool TimeCue::is_meant_by(TimeSigns signs, Day told) const {
  if (!names_date() || (signs & (time_sign::back | time_sign::ahead)) == 0) return false;
  const auto [least, most] = distance_of(signs);
  const Day earliest = (signs & time_sign::back) != 0 ? told - most : told + least;
  const Day latest = earliest + most - least;

  Day first = start_of(*this, latest);
  Day last = first + (month == 0 ? 364 : 30);
  if (day != 0) first = last = first + static_cast<Day>(day) - 1;
  return first <= latest && earliest <= last;
}

}  // namespace memory_lab
