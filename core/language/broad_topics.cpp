#include "core/language/broad_topics.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "core/language/key_words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr auto topics = std::to_array<std::pair<std::string_view, Pattern>>({
    {"work",
     "job|jobs|work|works|working|shifts|intern|interning|internship|quit|fired|hired|resigned"},
    {"studies",
     "study|studies|studying|major|majors|majoring|degree|course|student|university|uni|college|"
     "switched|"
     "transferred|dropped"},
    {"studies", word_classes::field_of_study},
    {"deadline", "due|deadline|extended|extension"},
    {"exam", "exam|exams|test|midterm|quiz"},
    {"partner", "boyfriend|girlfriend|partner|bf|gf|(broke|split) up"},
    {"team", "team|support|fan"},
    {"home", "live|living|home|(my|our) address|moved|relocated"},
    {"origin", "hometown|born|raised|(grew|grow) up|originally|from ?|from $"},
    {"allergy", "allergy|allergies|allergic|intolerant"},
    {"fear", "afraid|scared|fear|terrified|phobia"},
    {"car", "car|drive"},
    {"language", "language|languages|speak|fluent"},
    {"pastime", "instrument|instruments|sport|sports|play|plays|playing|i do *"},
    {"sibling", "sibling|siblings|brother|brothers|sister|sisters|sis"},
    {"children", "kid|kids|child|children|son|sons|daughter|daughters|boys|girls|baby|toddler"},
    {"birth", "born|birth|birthday|bday"},
    {"pet", word_classes::pet},
});

}  // namespace

std::vector<std::string> broad_topics(Terms terms) {
  Stems found;
  for (const auto& [topic, words] : topics) {
    if (contains(terms, words) && !has(found, std::string(topic))) found.emplace_back(topic);
  }
  for (; !terms.empty(); terms = terms.subspan(1)) {
    // People often leave the apostrophe out of "my coach's name".
    const std::string stem = stem_of(terms[0]);
    if (has(found, stem)) continue;
    if (starts_with_companion(terms) || starts_with_companion(terms_in(stem, stem)))
      found.push_back(stem);
  }
  return found;
}

}  // namespace memory_lab
