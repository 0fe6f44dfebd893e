#include "core/language/slots.hpp"

#include <array>
#include <utility>
#include <vector>

#include "core/language/patterns.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr Pattern one_of_several =
    "friend|colleague|coworker|classmate|cousin|neighbour|neighbor|student|client|child|kid|pet|"
    "goal|skill";
constexpr Pattern street = "street|st|road|rd|lane|avenue|ave|drive|way|square|boulevard";
constexpr Pattern building = "hall|halls|house|dorm|dorms|residence|tower|court|campus|block";
constexpr Pattern country =
    "[the] (uk|us|usa|states|netherlands|philippines)|england|scotland|wales|ireland|america|"
    "canada|australia|new zealand|germany|france|spain|italy|portugal|poland|sweden|norway|india|"
    "china|japan|korea|brazil|mexico|nigeria|kenya|turkey|europe|africa|asia";

constexpr auto spellings = std::to_array<std::pair<Pattern, std::string_view>>({
    {"favorite|fav|fave", "favourite"},
    {"color", "colour"},
    {"bday|b-day", "birthday"},
    {"grandma|gran|granny|nan", "grandmother"},
    {"grandpa|grandad|granddad", "grandfather"},
    {"flatmate|housemate|roomie|roomate", "roommate"},
    {"mum|mom|mam|mama|mummy|mommy|amma|ammi|mamma", "mother"},
    {"dad|daddy|papa|appa", "father"},
    {"sis", "sister"},
    {"bro", "brother"},
    {"bf", "boyfriend"},
    {"gf", "girlfriend"},
    {"movie", "film"},
    {"birthplace", "born"},
    {"tue|tues", "tuesday"},
    {"weds", "wednesday"},
    {"thu|thurs", "thursday"},
    {"fri", "friday"},
    {"e-mail", "email"},
    {"last name|family name", "surname"},
});

/// One can be vegan and gluten-free, but not vegan and a meat eater.
bool is_about_meat(const Statement& diet) {
  const std::vector<Term> terms = terms_in(diet.value, diet.value);
  return contains(terms,
                  "vegetarian|vegan|veggie|pescatarian|pescetarian|flexitarian|omnivore|"
                  "carnivore|plant-based|meat");
}

bool is_plural(std::string_view noun) {
  return noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us");
}

/// A job, an employer, a place of work and being a student can all be true at once.
std::string facet_of_work(const Statement& work, Terms value) {
  if (work.verb == "work in") return "in";
  const bool employer = work.verb == "work at" || work.verb == "work for" ||
                        work.noun == "employer" || work.noun == "workplace";
  if (employer || starts_with(value, "at")) return "at";
  return contains(value, "student") ? "student" : "as";
}

/// Separates the values of "my X is Y" that can all be true at once, such as a day and a room.
std::string facet_of_noun(const Statement& statement, Terms value) {
  const std::vector<Term> noun = terms_in(statement.attribute, statement.attribute);
  if (is_attribute_noun(noun)) return "";
  const bool is_explicit = statement.verb == explicit_verb;
  if (ends_with(noun, one_of_several) || (is_explicit && is_plural(statement.attribute))) {
    return comparable(statement.value);
  }
  if (is_explicit) return "";
  switch (sort_of(value)) {
    case ValueSort::day:
      return "day";
    case ValueSort::clock_time:
      return "time";
    case ValueSort::colour:
      return "colour";
    default:
      break;
  }
  if (starts_with(value, "in|on|at|from|for|with|by|near|about")) return value[0].folded;
  if (starts_with(value, "(a|an) *")) {
    return sort_of(value) == ValueSort::other ? comparable(statement.value) : "make";
  }
  if (mentions_companion(noun) && sort_of(value) == ValueSort::number) return "age";
  const bool describes = mentions_companion(noun) && value[0].word_shape == WordShape::lower_case;
  return describes || is_description(value) ? comparable(statement.value) : "";
}

/// One can live in England, in Leeds, on Elm Street and in a flat at once.
std::string facet_of_home(const Statement& statement, Terms value) {
  if (statement.verb == "live near") return "near";
  if (value.size() > 1 && ends_with(value, street)) return "address";
  if (is_exactly(value, country)) return "country";
  const bool common_noun =
      starts_with(value, "a|an|the|my|student") && sort_of(value) != ValueSort::proper_noun;
  if (common_noun || contains(value, building)) return "dwelling";
  return statement.verb == "live on" ? "address" : "";
}

std::string facet_of(const Statement& statement) {
  const std::vector<Term> value = terms_in(statement.value, statement.value);
  const std::vector<Term> subject = terms_in(statement.subject, statement.subject);
  // Traits have no verb of their own, and two friends may live in two towns.
  if (value.empty() || statement.verb.empty() || !is_single_valued(statement) ||
      ends_with(subject, one_of_several)) {
    return '=' + comparable(statement.value);
  }
  if (statement.attribute == attributes::work) return facet_of_work(statement, value);
  if (statement.attribute == attributes::home) return facet_of_home(statement, value);
  const bool by_noun =
      statement.attribute == statement.noun && statement.attribute != attributes::diet;
  return by_noun ? facet_of_noun(statement, value) : "";
}

}  // namespace

std::string comparable(std::string_view text) {
  const std::vector<Term> terms = terms_in(text, text);
  std::string result;
  for (Terms rest = terms; !rest.empty();) {
    if (rest.size() > 1 && skip(rest, "a|an|the|my|your|to")) continue;
    std::string_view word = rest[0].folded;
    Terms after = rest.subspan(1);
    for (const auto& [variants, standard] : spellings) {
      if (Terms tried = rest; skip(tried, variants)) {
        word = standard;
        after = tried;
      }
    }
    if (!result.empty()) result += ' ';
    result += word;
    rest = after;
  }
  return result;
}

bool is_single_valued(const Statement& statement) {
  using namespace attributes;
  const std::string& attribute = statement.attribute;
  if (attribute == diet) return !statement.noun.empty() || is_about_meat(statement);
  return attribute != likes && attribute != dislikes && attribute != allergy &&
         attribute != description;
}

bool is_attribute_noun(Terms noun) {
  return starts_with(noun, "favourite|favorite|fav|fave|preferred|native|first|main|go-to|usual") ||
         ends_with(noun,
                   "name|surname|nickname|username|pronouns|birthday|birth|anniversary|age|height|"
                   "weight|size|colour|color|number|code|postcode|password|pin|key|id|address|"
                   "email|e-mail|timezone|zone|language|tongue|nationality|religion|title|role|"
                   "salary|budget|deadline|type|group|sign|degree|speciality|specialty|status|"
                   "capital|port|version|date");
}

std::string topic_of(std::string_view subject, std::string_view attribute) {
  const bool taste = attribute == attributes::dislikes;
  return comparable(subject) + '\n' + comparable(taste ? attributes::likes : attribute);
}

std::string slot_of(const Statement& statement) {
  return topic_of(statement.subject, statement.attribute) + '\n' + facet_of(statement);
}

}  // namespace memory_lab
