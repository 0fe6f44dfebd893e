#include "core/model/mock/ideas.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/base/text/unicode.hpp"

namespace memory_lab {
namespace {

using enum IdeaKind;

// A dish lists all that it usually contains, and not only what its name says. The first dishes have
// common allergens on purpose, so that a student sees what a forgotten allergy would cost.
constexpr auto ideas = std::to_array<Idea>({
    {meal, "chicken satay with peanut sauce",
     "chicken meat satay peanut soy wheat coconut garlic onion chilli sugar spice", "spicy thai"},
    {meal, "tofu noodles with peanut sauce",
     "tofu noodle peanut soy wheat sesame garlic ginger chilli sugar", "spicy asian chinese"},
    {meal, "roast chicken with potatoes and carrots", "chicken meat potato carrot", "roast"},
    {meal, "lentil curry with rice", "lentil rice onion garlic ginger tomato chilli mustard spice",
     "curry spicy indian"},
    {meal, "baked salmon with rice and broccoli", "salmon fish seafood rice broccoli lemon",
     "healthy"},
    {meal, "pasta with tomato sauce", "pasta wheat tomato garlic onion basil olive",
     "spaghetti italian"},
    {meal, "a mushroom omelette", "mushroom egg butter", "omelette omelet"},
    {meal, "a cheese and tomato pizza", "cheese wheat yeast tomato basil garlic olive",
     "pizza italian"},
    {meal, "bean tacos", "bean corn tomato onion avocado lime coriander chilli",
     "taco spicy mexican"},
    {meal, "steak with a green salad", "beef meat salad lettuce cucumber olive", "steak"},
    {meal, "cucumber and avocado sushi",
     "sushi rice cucumber avocado seaweed vinegar sugar soy wheat sesame", "japanese"},
    {meal, "a baked potato with steamed spinach", "potato spinach vegetable", "healthy"},
    {meal, "plain rice with steamed carrots and broccoli", "rice carrot broccoli vegetable",
     "healthy"},

    {breakfast, "toast with peanut butter", "bread wheat yeast soy sesame peanut sugar", "toast"},
    {breakfast, "scrambled eggs", "egg butter milk", "scrambled"},
    {breakfast, "porridge with banana", "oat milk banana", "porridge oatmeal"},
    {breakfast, "a bowl of apple and pear", "apple pear fruit", "healthy"},
    {breakfast, "plain rice porridge", "rice", "congee"},

    {snack, "chocolate brownies with walnuts", "chocolate walnut wheat egg butter soy sugar",
     "brownie cake"},
    {snack, "yoghurt with honey", "yoghurt milk honey", "yogurt"},
    {snack, "baked apple slices", "apple fruit", "healthy"},
    {snack, "plain popcorn", "corn", "popcorn"},

    {activity, "a walk in the park", "outdoors exercise", "walk walking nature outside"},
    {activity, "a hike in the hills", "outdoors exercise",
     "hike hiking walking hill mountain climbing"},
    {activity, "a bike ride", "outdoors exercise", "bike bicycle cycling biking"},
    {activity, "a swim", "pool exercise", "swim swimming water"},
    {activity, "a run", "outdoors exercise", "run running jogging sport"},
    {activity, "a game of football", "outdoors exercise", "football soccer sport"},
    {activity, "a concert", "crowd noise", "concert music jazz rock singing dancing"},
    {activity, "a visit to a museum", "crowd", "museum art history painting science"},
    {activity, "a board game with friends", "", "game gaming chess puzzle"},
    {activity, "a film at home", "", "film movie cinema anime"},
    {activity, "a few hours with a good book", "", "book reading novel poetry"},

    {gift, "a box of chocolates",
     "chocolate milk peanut hazelnut soy wheat egg sugar gelatine alcohol", "sweet candy"},
    {gift, "a bunch of flowers", "flower plant", "rose tulip"},
    {gift, "a novel", "", "novel book reading literature"},
    {gift, "concert tickets", "crowd noise", "concert music jazz rock singing dancing"},
    {gift, "a map of local trails", "", "hike hiking walking mountain nature camping"},
    {gift, "a cookery book", "", "cooking baking"},
    {gift, "a set of garden tools", "plant metal", "garden gardening"},
    {gift, "a sketchbook and pencils", "paper", "drawing painting sketching art"},
    {gift, "a board game", "", "game gaming chess puzzle"},
    {gift, "cinema tickets", "", "cinema film movie"},
    {gift, "a sports bottle", "metal rubber",
     "sport running cycling gym yoga football tennis swimming"},
    {gift, "a mug", "", "mug tea coffee"},
    {gift, "a framed photo", "", "photo photography"},
});
static_assert(ideas.size() <= max_ideas);

/// Whoever must avoid one of the `names` must avoid all of the `members`, which are words of ideas.
struct Family {
  std::string_view names;
  std::string_view members;
};

constexpr auto families = std::to_array<Family>({
    {"nut peanut groundnut arachis almond cashew walnut hazelnut pecan pistachio macadamia praline "
     "satay snickers nutella erdnuss erdnusse cacahuete cacahuate amendoim arachide арахис",
     "peanut walnut hazelnut coconut"},
    {"legume pulse pea chickpea lupin fava", "peanut lentil bean soy"},
    {"gluten wheat coeliac celiac bread flour pasta barley rye spelt", "wheat oat"},
    {"grain cereal", "wheat oat rice corn"},
    {"dairy lactose milk cheese butter cream yoghurt yogurt casein whey", "milk cheese butter"},
    {"soya soybean tofu edamame", "soy"},
    {"fish seafood cod tuna salmon anchovy", "fish satay"},
    {"shellfish seafood prawn shrimp crab lobster mussel oyster crustacean mollusc", "satay sushi"},
    {"poultry", "chicken"},
    {"allium onion garlic leek", "onion garlic"},
    {"nightshade", "tomato potato chilli"},
    {"pepper chili paprika capsaicin", "chilli spice"},
    {"cumin turmeric coriander cilantro celery herb", "spice basil coriander"},
    {"citrus orange lemon lime", "lemon lime"},
    {"fruit", "apple banana lemon lime avocado coconut tomato"},
    {"vegetable veg", "carrot spinach salad cucumber onion mushroom broccoli tomato potato"},
    {"maize sweetcorn", "corn"},
    {"tahini seed", "sesame mustard"},
    {"fungus fungi mould mold", "mushroom yeast cheese"},
    {"cocoa caffeine", "chocolate"},
    {"sulphite sulfite", "vinegar coconut lemon lime"},
    {"latex", "banana avocado pool rubber"},
    {"nickel", "metal"},
    {"egg mayonnaise", "egg pasta noodle"},
    {"pollen hayfever hay grass bee wasp", "outdoors flower plant honey"},
    {"chlorine", "pool"},
    {"sun sunlight", "outdoors"},
    {"asthma injury injured sprained knee ankle leg wheelchair crutch", "exercise"},
    // No idea contains these, so an allergy to one of them is understood and rules out nothing.
    {"pork bacon ham lamb kiwi strawberry peach mango pineapple melon cherry grape cat dog horse "
     "pet dust mite wool penicillin aspirin ibuprofen antibiotic",
     ""},
});

constexpr auto diets = std::to_array<Family>({
    {"vegetarian vegeterian vegitarian veggie meatless vegetariano vegetariana vegetarien "
     "vegetarienne vegetarier vegetarierin vegetarisch",
     "meat fish gelatine"},
    {"vegan vegano vegana veganer veganerin plant-based",
     "meat fish gelatine egg milk cheese butter honey"},
    {"pescatarian pescetarian", "meat gelatine"},
    {"halal muslim kosher jewish", "meat gelatine alcohol"},
    {"hindu", "beef gelatine"},
    {"jain", "meat fish gelatine egg honey onion garlic ginger potato carrot mushroom"},
    {"teetotal", "alcohol"},
});

/// Gives a word and its plural the same form. That form is not always a real word.
std::string key_of(std::string_view word) {
  std::string key = without_accents(word);
  if (key.size() > 3 && key.ends_with('s') && !key.ends_with("ss")) key.pop_back();
  if (key.ends_with("ie") || key.ends_with("oe") || key.ends_with("che")) key.pop_back();
  if (key.ends_with('y')) key.back() = 'i';
  return key;
}

std::vector<std::string> keys_in(std::string_view words) {
  std::vector<std::string> keys;
  for (const std::string_view word : split(words, ' ')) {
    if (!word.empty()) keys.push_back(key_of(word));
  }
  return keys;
}

std::map<std::string, WordEffect> all_effects() {
  std::map<std::string, WordEffect> effects;
  for (std::size_t place = 0; place < ideas.size(); ++place) {
    for (const std::string& key :
         keys_in(joined({ideas[place].contents, " ", ideas[place].tastes}))) {
      effects[key].suits.set(place);
      effects[key].rules_out.set(place);
    }
    for (const std::string& key : keys_in(ideas[place].contents)) {
      effects[key].kind = WordKind::ingredient;
    }
  }
  const auto add = [&](const Family& family, WordKind kind) {
    IdeaSet members;
    for (const std::string& key : keys_in(family.members)) members |= effects.at(key).suits;
    for (const std::string& key : keys_in(family.names)) {
      effects[key].kind = kind;
      effects[key].rules_out |= members;
    }
  };
  for (const Family& family : families) add(family, WordKind::ingredient);
  for (const Family& diet : diets) add(diet, WordKind::diet);
  return effects;
}

}  // namespace

std::span<const Idea> all_ideas() { return ideas; }

IdeaSet ideas_of(IdeaKind kind) {
  IdeaSet set;
  for (std::size_t place = 0; place < ideas.size(); ++place) set[place] = ideas[place].kind == kind;
  return set;
}

const WordEffect* effect_of(std::string_view word) {
  static const std::map<std::string, WordEffect> effects = all_effects();
  const auto found = effects.find(key_of(word));
  return found == effects.end() ? nullptr : &found->second;
}

}  // namespace memory_lab
