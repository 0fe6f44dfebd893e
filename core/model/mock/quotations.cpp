#include "core/model/mock/quotations.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/base/text/sentences.hpp"
#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/language/clauses.hpp"
#include "core/language/patterns.hpp"
#include "core/language/superseding.hpp"
#include "core/model/mock/knowledge.hpp"
#include "core/model/mock/line_cache.hpp"

namespace memory_lab {
namespace {

using Stems = std::vector<std::string>;

constexpr std::size_t max_passage_bytes = 400;

/// Words of a question that its answer need not repeat.
constexpr Pattern asking_words =
    "'s|many|much|kind|type|sort|will|again|still|now|exactly|ever|got|user|called|named|anything|"
    "know|tell|ok|okay|remember|cómo|dónde|quién|où|qui|wer|onde|кто|какой|какая|哪|里|谁|何|多|少|"
    "几|"
    "で|す|か|ど|こ";
/// These start the mock's own sentences that hold no information.
constexpr Pattern says_nothing_new =
    "i do not know|noted|hello|i am a mock|i will not suggest|none of the few|take care";
constexpr Pattern speaker = "i|my|me|we|our|mine|user";
constexpr Pattern listener = "you|your";
constexpr Pattern pronoun = "it|its|he|his|she|her|they|their";

/// A kind of question, and words of which its answer must have one.
constexpr auto expectations = std::to_array<std::pair<Pattern, Pattern>>({
    {"where",
     "in|at|on|to|from|near|under|behind|beside|by|inside|outside|above|below|opposite|upstairs|"
     "downstairs|here|there|home"},
    {"(what|which) (colour|color)",
     "colour|color|red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|grey|gray|"
     "silver|gold|beige|teal|navy|turquoise"},
});

/// Gives "lives", "lived" and "living" the same stem, so that the mock sees them as one word.
std::string stem_of(const Term& term) {
  std::string word = comparable(term.folded);
  for (const std::string_view ending : {"s", "ing", "ed", "e"}) {
    if (word.size() > ending.size() + 2 && word.ends_with(ending)) {
      word.resize(word.size() - ending.size());
    }
  }
  return word;
}

Stems key_words(Terms terms) {
  Stems stems;
  for (const Term& term : terms) {
    if (is_word(term) && !is_stop_word(term.folded) && !starts_with({&term, 1}, asking_words)) {
      stems.push_back(stem_of(term));
    }
  }
  return stems;
}

bool has(const Stems& stems, const std::string& stem) {
  return std::ranges::find(stems, stem) != stems.end();
}

/// The words that an answer must have. The "instrument" of "What instrument do I play?" is what
/// the answer replaces, so it is not one of them.
Stems required_words(Terms question) {
  Terms rest = question;
  const bool replaced =
      skip(rest, "(what|which) (time|day|date|year|colour|color)|how (long|far|often)") ||
      skip(rest, "(what|which) [(kind|type|sort) of] * (do|does|did)");
  const Stems fewer = key_words(rest);
  return replaced && !fewer.empty() ? fewer : key_words(question);
}

/// Whether the thing asked about belongs to someone else, as in "Tom's favourite colour".
bool has_other_owner(Terms terms, const Stems& asked) {
  const std::size_t apostrophe = position_of(terms, "'s");
  if (apostrophe == 0 || apostrophe == terms.size()) return false;
  const Term& owner = terms[apostrophe - 1];
  const Stems owned = key_words(at_most(terms.subspan(apostrophe + 1), 2));
  return owner.folded != "user" && !has(asked, stem_of(owner)) &&
         std::ranges::any_of(owned, [&](const std::string& stem) { return has(asked, stem); });
}

/// Whether the passage is about the person that the question is about.
bool same_person(Terms question, Terms terms, bool addresses_user, const Stems& asked) {
  if (contains(question, speaker)) {
    if (has_other_owner(terms, asked)) return false;
    const bool about_doing = contains(question, "i|we") && !contains(question, "have|own");
    if (!about_doing) return !addresses_user || !contains(terms, "my");
    return contains(terms, addresses_user ? listener : "i|we|user");
  }
  if (contains(question, listener)) return !addresses_user && contains(terms, listener);
  return true;
}

bool fits(const Question& question, const Stems& asked, Terms terms, const Passage& passage,
          const Stems& antecedent) {
  const Stems own = key_words(terms);
  const auto is_own = [&](const std::string& stem) { return has(own, stem); };
  const auto is_covered = [&](const std::string& stem) {
    return is_own(stem) || has(antecedent, stem);
  };
  const auto is_news = [&](const std::string& stem) { return !has(asked, stem); };
  return std::ranges::all_of(asked, is_covered) && std::ranges::any_of(asked, is_own) &&
         (question.is_yes_no || std::ranges::any_of(own, is_news)) &&
         could_answer(terms, question.terms) &&
         same_person(question.terms, terms, passage.addresses_user, asked);
}

void add_passages(std::string_view text, Passage passage, const std::set<const char*>& superseded,
                  std::vector<Passage>& passages) {
  for (const std::string_view sentence : sentences_in(text)) {
    const std::vector<Term> terms = terms_in(text, sentence);
    if (passage.addresses_user && starts_with(terms, says_nothing_new)) continue;
    const std::vector<Clause> clauses = clauses_in(terms);
    const auto add = [&](Terms part) {
      while (!is_word(part[0]) && part.size() > 1) part = part.subspan(1);
      passage.text = clip_bytes(source_text(text, part), max_passage_bytes);
      passages.push_back(passage);
    };
    const auto is_left_out = [&](const Clause& clause) {
      return clause.mood == Mood::asked || superseded.contains(&text[clause.terms[0].begin]);
    };
    const bool plain = !clauses.empty() && clauses[0].mood == Mood::asserted &&
                       std::ranges::none_of(clauses, is_left_out);
    if (plain && sentence.size() <= max_passage_bytes && !passage.addresses_user) {
      add(terms);
      continue;
    }
    for (const Clause& clause : clauses) {
      if (clause.mood == Mood::asserted && !is_left_out(clause)) add(clause.terms);
    }
  }
}

std::vector<Passage> passages_of(std::span<const MockLine> prompt, std::size_t line,
                                 const std::set<const char*>& superseded) {
  std::vector<Passage> passages;
  std::string_view text = prompt[line].text;
  if (prompt[line].source == LineSource::assistant) {
    add_passages(text.substr(0, text.find(quotation_opening)),
                 {.line = line, .addresses_user = true}, superseded, passages);
    text = quotation_in(text);
  }
  add_passages(text, {.line = line}, superseded, passages);
  return passages;
}

const LineWords& words_of(const MockLine& line) {
  auto& known = cached_analysis(line).words;
  if (known) return *known;
  const std::vector<Term> terms = terms_in(line.text, line.text);
  return known.emplace(LineWords{key_words(terms), contains(terms, pronoun)});
}

/// Goes through a prompt for the newest, most trusted passage that answers a question.
class PassageSearch {
 public:
  PassageSearch(const Question& question, std::span<const MockLine> prompt,
                const std::set<const char*>& superseded)
      : question_(question),
        prompt_(prompt),
        superseded_(superseded),
        asked_(required_words(question.terms)) {}

  std::optional<Passage> best() && {
    for (std::size_t line = 0; line < prompt_.size(); ++line) {
      const LineWords& words = words_of(prompt_[line]);
      const auto is_there = [&](const std::string& stem) { return has(words.stems, stem); };
      if (std::ranges::none_of(asked_, is_there)) continue;
      if (words.has_pronoun) {
        find_antecedent_before(line);
      } else if (!std::ranges::all_of(asked_, is_there)) {
        continue;
      }
      for (const Passage& passage : passages_at(line)) consider(passage);
    }
    return best_;
  }

 private:
  [[nodiscard]] std::vector<Passage> passages_at(std::size_t line) const {
    if (prompt_[line].source == LineSource::instructions && contains(question_.terms, speaker))
      return {};
    return passages_of(prompt_, line, superseded_);
  }

  /// Remembers what a passage is about, so that a later "It is moored at pier 4" can refer to it.
  bool take_as_antecedent(const Passage& passage, Terms terms) {
    if (starts_with(terms, pronoun) || prompt_[passage.line].source == LineSource::assistant)
      return false;
    antecedent_ = key_words(at_most(terms, 5));
    return true;
  }

  /// Searches the skipped lines for what a pronoun refers to. No line is searched twice.
  void find_antecedent_before(std::size_t line) {
    const std::size_t oldest = std::exchange(looked_back_from_, line);
    for (bool found = false; !found && line-- > oldest;) {
      for (const Passage& passage : passages_at(line)) {
        if (take_as_antecedent(passage, terms_in(passage.text, passage.text))) found = true;
      }
    }
  }

  void consider(const Passage& passage) {
    const std::vector<Term> terms = terms_in(passage.text, passage.text);
    const bool outranked =
        best_ && trust_rank(prompt_[passage.line].source) < trust_rank(prompt_[best_->line].source);
    const Stems& antecedent = starts_with(terms, pronoun) ? antecedent_ : Stems{};
    if (!outranked && fits(question_, asked_, terms, passage, antecedent)) best_ = passage;
    take_as_antecedent(passage, terms);
  }

  const Question& question_;
  std::span<const MockLine> prompt_;
  const std::set<const char*>& superseded_;
  Stems asked_;
  Stems antecedent_;
  std::size_t looked_back_from_ = 0;
  std::optional<Passage> best_;
};

}  // namespace

std::string_view quotation_in(std::string_view reply) {
  const std::size_t opening = reply.find(quotation_opening);
  if (opening == std::string_view::npos) return reply.substr(reply.size());
  reply.remove_prefix(opening + quotation_opening.size());
  return reply.substr(0, reply.rfind('"'));
}

std::vector<Passage> passages_in(std::span<const MockLine> prompt,
                                 const std::set<const char*>& superseded) {
  std::vector<Passage> passages;
  for (std::size_t line = 0; line < prompt.size(); ++line) {
    for (const Passage& passage : passages_of(prompt, line, superseded))
      passages.push_back(passage);
  }
  return passages;
}

std::optional<Passage> passage_answering(const Question& question, std::span<const MockLine> prompt,
                                         const std::set<const char*>& superseded) {
  return PassageSearch(question, prompt, superseded).best();
}

bool could_answer(Terms terms, Terms question) {
  return std::ranges::all_of(expectations, [&](const auto& expectation) {
    return !starts_with(question, expectation.first) || contains(terms, expectation.second);
  });
}

bool has_key_words(const Question& question) { return !key_words(question.terms).empty(); }

}  // namespace memory_lab
