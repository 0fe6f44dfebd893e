#include "core/long_term/index/episodes/topics.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/base/text/pieces.hpp"
#include "core/long_term/index/terms/term.hpp"

namespace memory_lab {
namespace {

struct Topic {
  std::string_view names;
  std::string_view examples;
};

// These are the everyday topics of small talk, with only their most common words.
constexpr auto topics = std::to_array<Topic>({
    {"food dish meal cuisine recipe snack dessert diet eat cook",
     "eat cook bake breakfast lunch dinner delicious pizza pasta rice soup salad sandwich "
     "burger fries chicken beef steak pork fish sushi seafood egg cheese bread cake cookie pie "
     "chocolate fruit vegetable potato noodle taco curry sauce meat vegan"},
    {"drink beverage alcohol",
     "coffee tea juice soda milk beer wine cocktail vodka whiskey smoothie latte"},
    {"animal pet",
     "dog puppy cat kitten bird fish horse rabbit hamster snake turtle bear lion monkey cow "
     "zoo"},
    {"sport exercise workout fitness",
     "football soccer basketball baseball tennis volleyball golf hockey cricket boxing swim "
     "ski skate surf run gym yoga hike bike climb"},
    {"hobby activity interest pastime",
     "hobby fun enjoy read paint draw cook bake dance sing game hike swim ski skate yoga gym "
     "travel photography garden guitar piano"},
    {"country abroad",
     "america usa canada mexico brazil england uk ireland france spain portugal italy germany "
     "greece turkey russia egypt india pakistan china japan korea thailand vietnam australia "
     "europe asia africa"},
    {"city",
     "york angeles chicago boston miami seattle francisco vegas toronto london paris rome "
     "berlin barcelona tokyo dubai"},
    {"travel trip vacation holiday destination visit",
     "travel trip vacation visit flight hotel beach island abroad"},
    {"film movie cinema series tv",
     "movie film cinema watch netflix episode series season documentary anime comedy horror"},
    {"book literature author", "book read novel author fiction"},
    {"music song musician singer band artist",
     "music song album band concert listen sing rap rock pop jazz guitar piano"},
    {"job work career profession occupation salary",
     "job work boss manager coworker office shift career salary company interview hire"},
    {"study school education university college",
     "study school college university class major degree exam semester professor"},
    {"health ailment illness sick disease injury",
     "sick ill pain hurt ache headache fever cough flu covid allergy doctor hospital medicine "
     "surgery injury"},
    {"family sibling parent",
     "family mom mother dad father parent sister brother son daughter aunt uncle cousin "
     "grandma grandpa wife husband"},
    {"relationship partner", "boyfriend girlfriend wife husband ex date marry"},
    {"transport vehicle", "car drive bus train subway bike plane taxi truck"},
    {"weather", "rain snow sunny cold hot warm storm wind"},
});

constexpr std::string_view framing_words =
    "mention discuss conversation talk chat type kind sort different various common both";

using Terms = std::vector<std::string>;

Terms terms_of(std::string_view words) {
  Terms terms;
  for (const std::string_view word : split(words, ' ')) terms.push_back(term_of(word));
  return terms;
}

bool contains(const Terms& terms, std::string_view term) {
  return std::ranges::find(terms, term) != terms.end();
}

struct StemmedTopic {
  Terms names;
  Terms examples;
};

std::array<StemmedTopic, topics.size()> stem_topics() {
  std::array<StemmedTopic, topics.size()> stemmed;
  for (std::size_t at = 0; at < topics.size(); ++at) {
    stemmed[at] = {terms_of(topics[at].names), terms_of(topics[at].examples)};
  }
  return stemmed;
}

}  // namespace

const std::vector<std::string>* examples_of(std::string_view term) {
  static const auto stemmed = stem_topics();
  for (const StemmedTopic& topic : stemmed) {
    if (contains(topic.names, term)) return &topic.examples;
  }
  return nullptr;
}

bool frames_a_question(std::string_view term) {
  static const Terms framing = terms_of(framing_words);
  return contains(framing, term);
}

}  // namespace memory_lab
