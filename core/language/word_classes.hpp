#pragma once

#include <cstdint>

#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"

// The small, closed classes of words that several steps of the reader need.

namespace memory_lab {
namespace word_classes {

inline constexpr Pattern pronoun = "it|its|he|his|she|her|they|their";
inline constexpr Pattern weekday =
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday|mondays|tuesdays|wednesdays|"
    "thursdays|fridays|saturdays|sundays|tues|weds|thurs|fri|today|tomorrow|tonight";
/// April, May and June are also people's names, so they count only beside a number.
inline constexpr Pattern month =
    "january|february|march|july|august|september|october|november|december|jan|feb|apr|aug|sep|"
    "sept|oct|nov|dec";
inline constexpr Pattern time_of_day =
    "night|nights|morning|mornings|afternoon|afternoons|evening|evenings|weekend|weekends|"
    "weekdays|noon|midnight|dawn|summer|winter|spring|autumn|holidays";
inline constexpr Pattern colour =
    "red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|grey|gray|silver|gold|"
    "beige|teal|navy|turquoise|mustard|copper|maroon|lavender|lilac|cream|blonde|ginger";
inline constexpr Pattern field_of_study =
    "accounting|anthropology|architecture|biology|business|chemistry|computing|design|economics|"
    "engineering|finance|geography|history|law|linguistics|literature|marketing|math|maths|"
    "mathematics|medicine|nursing|pharmacy|philosophy|physics|politics|psychology|science|"
    "sociology";
inline constexpr Pattern pet =
    "dog|dogs|cat|cats|puppy|kitten|rabbit|horse|parrot|hamster|tortoise|turtle|pet|pets|"
    "labrador|retriever|beagle|poodle|terrier|pitbull|husky|collie|corgi|spaniel|gecko|snake";
inline constexpr Pattern man =
    "father|dad|brother|husband|boyfriend|fiancé|son|uncle|nephew|grandfather|grandpa|grandad";
inline constexpr Pattern woman =
    "mother|mum|mom|sister|sis|wife|girlfriend|fiancée|daughter|aunt|niece|grandmother|grandma|nan|"
    "gran|granny|mam";
inline constexpr Pattern other_person =
    "parents|sisters|brothers|sons|daughters|partner|kid|kids|child|children|baby|cousin|twin|"
    "grandparents|friend|friends|neighbour|neighbor|roommate|roomate|roomie|flatmate|housemate|"
    "colleague|"
    "coworker|boss|teacher|professor|tutor|supervisor|advisor|coach|landlord|classmate";

}  // namespace word_classes

/// Whether the terms start with a word for one of the user's people or pets.
bool starts_with_companion(Terms terms);
bool mentions_companion(Terms terms);

/// Whether a word other than "I" starts with a capital.
bool has_proper_noun(Terms words);

/// Whether the term has a digit, or is a small number that is written as a word.
bool is_number(const Term& term);

/// What sort of thing a value is. Only a value of the same sort can take its place.
enum class ValueSort : std::uint8_t { day, clock_time, number, colour, proper_noun, other };

ValueSort sort_of(Terms value);

/// Whether a value tells what something is like, as in "my car is old", and not what it is.
bool is_description(Terms value);

}  // namespace memory_lab
