#include "core/language/relative_dates.hpp"

#include <vector>

#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {
namespace {

constexpr Pattern weekday = "monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend";
constexpr Pattern unit =
    "minute|minutes|hour|hours|day|days|week|weeks|fortnight|month|months|year|years|term|semester|"
    "quarter";
constexpr Pattern named_period =
    "morning|afternoon|evening|night|spring|summer|autumn|fall|winter|christmas|easter|january|"
    "february|march|april|may|june|july|august|september|october|november|december|mon|tue|tues|"
    "wed|thu|thurs|fri|sat|sun";
constexpr Pattern amount = "a (few|couple of)|(about|around|over|under) *|*";

/// If the terms start with a relative date, drops it and returns true.
bool skip_relative_date(Terms& terms) {
  if (skip(terms, "[[the] day (after|before)] (tomorrow|yesterday)|today|tonight|tmrw") ||
      skip(terms, weekday)) {
    return true;
  }
  Terms rest = terms;
  bool found = false;
  if (skip(rest, "next|last|this [coming]|coming|end of the")) {
    found = skip(rest, weekday) || skip(rest, unit) || skip(rest, named_period);
  } else if (skip(rest, "in|within")) {
    // "In third year" is a stage of a degree.
    found = !starts_with(rest, "first|second|third|fourth|fifth|final|1st|2nd|3rd|4th|5th") &&
            skip(rest, amount) && skip(rest, unit);
  } else {
    found = skip(rest, amount) && skip(rest, unit) && skip(rest, "ago|from now|away");
  }
  if (found) terms = rest;
  return found;
}

}  // namespace

std::string_view relative_date_in(std::string_view text) {
  const std::vector<Term> all = terms_in(text, text);
  for (Terms start = all; !start.empty();) {
    // "Every Friday" means the same whenever it is said.
    if (skip(start, "(every|each) [other] * [(and|or) *]")) continue;
    Terms rest = start;
    if (skip_relative_date(rest)) return source_text(text, start.first(start.size() - rest.size()));
    start = start.subspan(1);
  }
  return {};
}

}  // namespace memory_lab
