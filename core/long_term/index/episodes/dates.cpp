#include "core/long_term/index/episodes/dates.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/base/text/words.hpp"
#include "core/long_term/index/terms/date_words.hpp"

namespace memory_lab {
namespace {

namespace chrono = std::chrono;

bool is_time_unit(std::string_view word) {
  return is_one_of(word,
                   {"date", "day", "days", "week", "weeks", "month", "months", "year", "years"});
}

/// A month counts only next to a number or after a word such as "in". So "May I?" and "April said"
/// name no month.
void read_named_month(const std::vector<std::string>& words, std::size_t at, QueryDate& named) {
  const unsigned month = month_in(words[at]);
  if (month == 0) return;
  const std::string& before = words[at - 1];
  const unsigned day =
      std::max(day_in(words[at - (before == "of" ? 2 : 1)]), day_in(words[at + 1]));
  const bool is_introduced = is_one_of(
      before, {"in", "of", "during", "since", "until", "last", "this", "early", "mid", "late"});
  if (day == 0 && year_in(words[at + 1]) == 0 && !is_introduced) return;
  named.month = month;
  named.day = day;
}

/// Reads "21.01.2024", which has the day first wherever it is used, and "2024-01-21". Countries
/// read "01/02/2024" differently, so that form counts only if one of its numbers cannot be a month.
void read_numeric_date(const std::vector<std::string>& words, std::size_t at, QueryDate& named) {
  const auto read = [&](std::string_view year, std::string_view month, std::string_view day) {
    named.year = static_cast<int>(year_in(year));
    if (named.year == 0 || named.month != 0) return;
    named.month = number_in(month, 1, 12);
    if (named.month != 0) named.day = day_in(day);
  };
  const std::vector<std::string_view> dotted = split(words[at], '.');
  const unsigned first = day_in(words[at - 2]);
  const unsigned second = day_in(words[at - 1]);
  if (dotted.size() == 3) {
    read(dotted[2], dotted[1], dotted[0]);
  } else if (first > 12 && second != 0) {
    read(words[at], words[at - 1], words[at - 2]);
  } else if (second > 12 && first != 0) {
    read(words[at], words[at - 2], words[at - 1]);
  } else {
    read(words[at], words[at + 1].size() == 2 ? std::string_view(words[at + 1]) : "",
         words[at + 2]);
  }
}

Day day_number(chrono::year year, unsigned month, unsigned day) {
  const chrono::sys_days date = year / chrono::month(month) / chrono::day(day);
  return static_cast<Day>(date.time_since_epoch().count());
}

chrono::year_month_day date_of(Day day) { return chrono::sys_days(chrono::days(day)); }

/// Returns the first day of the named month or year. If no year is named, the month is the latest
/// one that has begun by `now`.
Day start_of(const QueryDate& named, Day now) {
  const chrono::year_month_day date = date_of(now);
  const chrono::year latest =
      date.year() - chrono::years(date.month() < chrono::month(named.month) ? 1 : 0);
  return day_number(named.year == 0 ? latest : chrono::year(named.year), std::max(named.month, 1U),
                    1);
}

struct Distance {
  Day min = 0;
  Day max = 0;
};

/// Returns how many days away a phrase such as "last week" or "next month" may point.
Distance distance_of(RelativeTime::Unit unit) {
  using enum RelativeTime::Unit;
  if (unit == day) return {1, 1};
  if (unit == week) return {1, 13};
  if (unit == month) return {15, 55};
  if (unit == year) return {200, 550};
  return {1, 3};
}

}  // namespace

Day day_of(const Instant& time) {
  const chrono::milliseconds since_1970(time.milliseconds());
  return static_cast<Day>(chrono::floor<chrono::days>(since_1970).count());
}

QueryDate QueryDate::parse(std::string_view query) {
  // Empty words at both ends let the loop look at neighbours without checking the bounds.
  constexpr std::size_t margin = 2;
  std::vector<std::string> words(margin);
  for (Tokenizer tokenizer(query); tokenizer.next();) words.emplace_back(tokenizer.word().folded);
  words.resize(words.size() + margin);

  QueryDate named;
  named.asks_when =
      words[margin] == "when" || (words[margin] == "how" && words[margin + 1] == "long");
  for (std::size_t at = margin; at + margin < words.size(); ++at) {
    if (is_one_of(words[at - 1], {"what", "which", "many"}) && is_time_unit(words[at])) {
      named.asks_when = true;
    }
    if (named.month == 0) read_named_month(words, at, named);
    if (named.year == 0) read_numeric_date(words, at, named);
  }
  return named;
}

float QueryDate::closeness(Day said_on) const {
  constexpr Day week = 7;
  if (!names_date()) return 0;
  if (month == 0) return date_of(said_on).year() == chrono::year(year) ? 0.5F : 0;

  const Day into_month = said_on - start_of(*this, said_on);
  const Day after_day = into_month + 1 - static_cast<Day>(day);
  const float in_month = into_month >= 0 && into_month < 31 + week ? 1 : 0;
  if (day == 0 || after_day < -1 || after_day > week) return in_month;
  return after_day == 0 || after_day == 1 ? max_closeness : in_month + 1;
}

bool QueryDate::is_meant_by(RelativeTime time, Day said_on) const {
  if (!names_date() || (!time.is_past && !time.is_future)) return false;
  const auto [min, max] = distance_of(time.unit);
  const Day earliest = time.is_past ? said_on - max : said_on + min;
  const Day latest = earliest + max - min;

  Day first = start_of(*this, latest);
  Day last = first + (month == 0 ? 364 : 30);
  if (day != 0) first = last = first + static_cast<Day>(day) - 1;
  return first <= latest && earliest <= last;
}

}  // namespace memory_lab
