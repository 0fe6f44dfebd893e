#include "core/short_term/summary/sentence_index.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/text/sentences.hpp"
#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/language/statements.hpp"
#include "core/language/superseding.hpp"
#include "core/short_term/summary/specificity.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_quotation_characters = 300;
/// A sentence of up to this many characters has no penalty for its length.
constexpr double usual_length = 40;

double trust_in(Role role) {
  if (role == Role::user) return 1;
  return role == Role::tool ? 0.5 : 0.25;
}

bool is_denial(std::string_view word) { return word == "not" || word.ends_with("n't"); }

}  // namespace

void SentenceIndex::update(const History& history) {
  for (; turns_read_ < history.size(); ++turns_read_) {
    const Message& message = history[turns_read_].message;
    if (message.role == Role::system) continue;
    for (const std::string_view sentence : sentences_in(message.content)) {
      const std::string_view start = clip_characters(sentence, max_quotation_characters);
      add(turns_read_, message.role,
          start.size() < sentence.size() ? std::string(start) + "…"
                                         : std::string(without_asides(sentence)));
    }
  }
}

void SentenceIndex::add(std::size_t turn, Role role, std::string_view text) {
  Sentence sentence{
      .turn = turn, .role = role, .text = std::string(text), .words = count_words(text, role)};
  if (sentence.words.empty()) return;
  const bool is_statement = role == Role::user && note_statements(text);
  const double length = std::max(static_cast<double>(count_characters(text)), usual_length);
  sentence.base_score =
      trust_in(role) * specificity_of(text, is_statement) * std::sqrt(usual_length / length);
  ranking_.emplace(score(sentence), sentences_.size());
  sentences_.push_back(std::move(sentence));
}

std::vector<std::size_t> SentenceIndex::count_words(std::string_view text, Role role) {
  std::set<std::size_t> words;
  for (Tokenizer tokenizer(text); tokenizer.next();) {
    const std::string_view word = tokenizer.word().folded;
    const bool denies = is_denial(word);
    if (is_stop_word(word) && !denies) continue;
    const auto [entry, is_new] = vocabulary_.try_emplace(std::string(word), usage_.size());
    if (is_new) {
      usage_.push_back({.is_figure = word[0] >= '0' && word[0] <= '9',
                        .is_small_talk = denies || is_small_talk(word)});
    }
    if (words.insert(entry->second).second) {
      usage_[entry->second].sentences += role == Role::assistant ? 0.1 : 1;
    }
  }
  return {words.begin(), words.end()};
}

bool SentenceIndex::note_statements(std::string_view text) {
  const std::vector<Statement> statements = statements_in(text);
  for (const Statement& statement : statements) {
    if (statement.guessed || statement.negated) continue;
    const std::string slot = slot_of(statement);
    if (const auto older = slots_.find(slot); older != slots_.end()) {
      sentences_[older->second].base_score /= 2;
      slots_.erase(older);
    }
    if (statements.size() == 1) slots_[slot] = sentences_.size();
  }
  return !std::ranges::all_of(statements, &Statement::guessed);
}

double SentenceIndex::score(const Sentence& sentence) const {
  double rarity = 0;
  double weights = 0;
  for (const std::size_t word : sentence.words) {
    const Usage& usage = usage_[word];
    // Numbers and small talk weigh less, so that "Message 37: nothing to report" does not look new.
    const double weight = usage.is_figure || usage.is_small_talk ? 0.3 : 1;
    const double uses = usage.sentences + (sentence.role == Role::assistant ? 1 : 0);
    rarity += weight * 2 / (1 + uses);
    weights += weight;
  }
  return sentence.base_score * rarity / weights;
}

std::vector<std::size_t> SentenceIndex::best(std::size_t from, std::size_t to,
                                             std::size_t count) const {
  const auto first_of = [this](std::size_t turn) {
    return static_cast<std::size_t>(
        std::ranges::lower_bound(sentences_, turn, {}, &Sentence::turn) - sentences_.begin());
  };
  const std::size_t begin = first_of(from);
  const std::size_t end = first_of(to);
  const std::size_t shortlist = 4 * count;

  Ranking now;
  const auto consider = [&](std::size_t place) { now.emplace(score(sentences_[place]), place); };
  // The newest are always looked at, since a correction repeats words and so ranks low at first.
  const std::size_t newest = end - std::min(end - begin, shortlist);
  for (std::size_t place = newest; place < end; ++place) consider(place);
  if (newest > begin) {
    std::size_t left = shortlist;
    for (auto entry = ranking_.rbegin(); entry != ranking_.rend() && left > 0; ++entry, --left) {
      if (entry->second >= begin && entry->second < newest) consider(entry->second);
    }
  }

  std::vector<std::size_t> places;
  for (auto entry = now.rbegin(); entry != now.rend() && places.size() < count; ++entry) {
    places.push_back(entry->second);
  }
  return places;
}

}  // namespace memory_lab
