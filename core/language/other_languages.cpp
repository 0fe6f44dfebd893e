#include "core/language/other_languages.hpp"

#include <array>
#include <cstddef>

#include "core/language/patterns.hpp"
#include "core/language/statements.hpp"
#include "core/language/values.hpp"

namespace memory_lab {
namespace {

using namespace attributes;

constexpr std::size_t max_noun_terms = 10;
constexpr std::size_t max_question_terms = 24;

/// A sentence template: the fixed words before and after the part that varies.
struct Frame {
  Pattern before;
  Pattern after;
  std::string_view attribute;
  bool negated = false;
};

constexpr auto statement_frames = std::to_array<Frame>({
    {"[yo] me llamo|je m'appelle|ich heisse|[eu] me chamo|chamo-me|меня зовут|我叫", "", name},
    {"私は", "と申します|といいます|と言います", name},
    {"[ya] no me (gusta|gustan)|je n'aime (pas|plus)|ich mag (kein|keine|keinen)|"
     "[eu] não gosto (de|do|da)|я [больше] не люблю|我不喜欢|我不喜歡",
     "", likes, true},
    {"ich mag", "nicht [mehr]", likes, true},
    {"me (gusta|gustan|encanta|encantan)|j'aime [bien|beaucoup]|j'adore|ich (mag|liebe)|"
     "[eu] (gosto (de|do|da)|adoro)|[я] люблю|мне (нравится|нравятся)|我 [很|也] "
     "(喜欢|喜歡|爱)|喜欢",
     "", likes},
    {"[私は]", "が (好き|大好き) [です]", likes},
    {"[yo] vivo en|j'habite [à|a|en|au]|je vis (à|en|au)|ich (wohne|lebe) in|"
     "[eu] (moro|vivo) (em|no|na)|[я] живу (в|во|на)|[我] 住在",
     "", home},
    {"[私は]", "に住んでいます|に住んでいる", home},
});

constexpr Pattern my =
    "mi|mis|mon|ma|mes|mein|meine|[o] meu|[a] minha|мой|моя|моё|мое|мои|我的|私の|僕の";
constexpr Pattern is_called = "se llama|s'appelle|heisst|se chama|chama-se|叫";
constexpr Pattern is = "es|son|est|sont|ist|sind|é|são|— [это]|-|это|是|は";

constexpr auto plain_questions = std::to_array<Frame>({
    {"(cómo|como) [eu] me (llamo|chamo)|comment (je m'appelle|est-ce que je m'appelle|"
     "m'appelle-je)|je m'appelle comment|wie heisse ich|как меня зовут|我叫 (什么|什麼) [名字]|"
     "我是谁|(quién|quien) soy|qui suis-je|wer bin ich|кто я",
     "", name},
    {"(qué|que) me gusta|qu'est-ce que j'aime|was mag ich|(do|de) que [eu] gosto|что я люблю|"
     "что мне нравится|我 (喜欢|喜歡) (什么|什麼)|[私は] 何が好き",
     "", likes},
    {"(dónde|donde) vivo|où [est-ce que] (j'habite|habite-je)|j'habite où|wo (wohne|lebe) ich|"
     "onde [eu] (moro|vivo)|где я живу|我住 [在] 哪|[私は] どこに住んで",
     "", home},
});

constexpr auto noun_questions = std::to_array<Frame>({
    {"(cómo|como) se (llama|chama) (mi|[o] meu|[a] minha)|comment s'appelle (mon|ma)|"
     "wie heisst (mein|meine)",
     "", name},
    {"我的", "叫 (什么|什麼) [名字]", name},
    {"(cuál|cual) es mi|(quel|quelle) est (mon|ma)|(was|wie) ist (mein|meine)|"
     "qual [é] [o|a] (meu|minha)|(какой|какая|какое) (мой|моя|моё|мое|у меня)",
     "", ""},
    {"我的|私の|僕の", "是 (什么|什麼|多少)|は [何|なん] [ですか]", ""},
});

/// Returns the terms between the two halves of the frame, if the clause matches it.
std::optional<Terms> inside(Terms clause, const Frame& frame) {
  if (!skip(clause, frame.before)) return std::nullopt;
  if (!frame.after.text().empty() && !skip_last(clause, frame.after)) return std::nullopt;
  return clause.empty() ? std::nullopt : std::optional(clause);
}

std::optional<ForeignClause> my_noun_is(Terms clause) {
  if (!skip(clause, my)) return std::nullopt;
  for (std::size_t size = 1; size < clause.size() && size <= max_noun_terms; ++size) {
    Terms value = clause.subspan(size);
    const bool naming = skip(value, is_called);
    if (!naming && !skip(value, is)) continue;
    skip_last(value, "です|だ");
    const Terms noun = clause.first(size);
    return ForeignClause{naming && !is_exactly(noun, "名字") ? name : "", noun, value};
  }
  return std::nullopt;
}

}  // namespace

std::optional<ForeignClause> foreign_statement(Terms clause) {
  const bool may_open_with_value = clause[0].word_shape == WordShape::caseless;
  if (!may_open_with_value && !opens_foreign_clause(clause)) return std::nullopt;
  clause = without_trailing_fillers(clause);
  if (auto found = my_noun_is(clause)) return found;
  for (const Frame& frame : statement_frames) {
    if (const auto value = inside(clause, frame)) {
      return ForeignClause{frame.attribute, {}, *value, frame.negated};
    }
  }
  return std::nullopt;
}

std::optional<ForeignClause> foreign_question(Terms clause) {
  for (const Frame& frame : plain_questions) {
    if (starts_with(clause, frame.before)) return ForeignClause{frame.attribute};
  }
  for (const Frame& frame : noun_questions) {
    if (!starts_with(clause, frame.before)) continue;
    const auto noun = inside(without_trailing_fillers(at_most(clause, max_question_terms)), frame);
    if (noun) return ForeignClause{frame.attribute, *noun};
  }
  return std::nullopt;
}

bool opens_foreign_clause(Terms terms) {
  for (const Frame& frame : statement_frames) {
    Terms rest = terms;
    if (skip(rest, frame.before) && rest.size() < terms.size()) return true;
  }
  const Terms start = at_most(terms, max_question_terms);
  return my_noun_is(start) || foreign_question(start);
}

bool is_foreign_question(Terms clause) {
  const bool unspaced = clause[0].word_shape == WordShape::caseless;
  return foreign_question(clause) ||
         (unspaced && contains(clause, "什么|什麼|吗|嗎|哪|谁|ですか|ますか"));
}

}  // namespace memory_lab
