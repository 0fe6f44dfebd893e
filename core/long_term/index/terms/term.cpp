#include "core/long_term/index/terms/term.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/base/text/words.hpp"
#include "core/long_term/index/terms/search_words.hpp"
#include "core/long_term/index/terms/stemmer.hpp"

namespace memory_lab {
namespace {

struct IrregularForm {
  std::string_view form;
  std::string_view lemma;
};

// A stemmer only removes suffixes, so it cannot match "When did she win?" with "I won".
constexpr auto irregular_forms = std::to_array<IrregularForm>({
    {"ate", "eat"},       {"became", "become"}, {"began", "begin"},  {"begun", "begin"},
    {"bought", "buy"},    {"broke", "break"},   {"broken", "break"}, {"brought", "bring"},
    {"built", "build"},   {"came", "come"},     {"caught", "catch"}, {"children", "child"},
    {"chose", "choose"},  {"chosen", "choose"}, {"drawn", "draw"},   {"drew", "draw"},
    {"driven", "drive"},  {"drove", "drive"},   {"eaten", "eat"},    {"felt", "feel"},
    {"flew", "fly"},      {"flown", "fly"},     {"found", "find"},   {"gave", "give"},
    {"given", "give"},    {"gone", "go"},       {"got", "get"},      {"gotten", "get"},
    {"grew", "grow"},     {"grown", "grow"},    {"heard", "hear"},   {"held", "hold"},
    {"kept", "keep"},     {"knew", "know"},     {"known", "know"},   {"lost", "lose"},
    {"made", "make"},     {"men", "man"},       {"met", "meet"},     {"paid", "pay"},
    {"people", "person"}, {"ran", "run"},       {"rode", "ride"},    {"said", "say"},
    {"sang", "sing"},     {"saw", "see"},       {"seen", "see"},     {"sent", "send"},
    {"slept", "sleep"},   {"sold", "sell"},     {"spent", "spend"},  {"spoke", "speak"},
    {"sung", "sing"},     {"swam", "swim"},     {"taken", "take"},   {"taught", "teach"},
    {"thought", "think"}, {"threw", "throw"},   {"told", "tell"},    {"took", "take"},
    {"went", "go"},       {"women", "woman"},   {"won", "win"},      {"wore", "wear"},
    {"written", "write"}, {"wrote", "write"},
});

}  // namespace

std::string term_of(std::string_view word) {
  const std::string plain = plain_spelling(word);
  const auto irregular = std::ranges::find(irregular_forms, plain, &IrregularForm::form);
  return english_stem(irregular == irregular_forms.end() ? std::string_view(plain)
                                                         : irregular->lemma);
}

std::vector<std::string> shared_words(const std::vector<std::string>& query_words,
                                      const std::vector<std::string>& text_words,
                                      RecallMethod method) {
  if (method == RecallMethod::meaning) return {};
  const auto compared = [method](const std::string& word) {
    return method == RecallMethod::words ? plain_spelling(word) : term_of(word);
  };
  std::set<std::string> present;
  for (const std::string& word : text_words) present.insert(compared(word));
  std::vector<std::string> shared;
  for (const std::string& word : query_words) {
    if (present.contains(compared(word))) shared.push_back(word);
  }
  return shared;
}

std::vector<std::string> shared_words(const std::vector<std::string>& query_words,
                                      std::string_view text, RecallMethod method) {
  return shared_words(query_words, content_words(text), method);
}

}  // namespace memory_lab
