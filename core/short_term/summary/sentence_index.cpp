#include "core/short_term/summary/sentence_index.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/statements.hpp"
#include "core/language/superseding.hpp"
#include "core/short_term/summary/specificity.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_quotation_characters = 300;
/// A sentence of up to this many characters has no penalty for its length.
constexpr double usual_length = 40;

// These limits keep the cost of reading a correction constant.
constexpr std::size_t max_correction_sentences = 4;
constexpr std::size_t max_corrected_sentences = 60;
constexpr std::size_t max_uses_of_rare_word = 6;

double trust_in(Role role) {
  if (role == Role::user) return 1;
  return role == Role::tool ? 0.5 : 0.25;
}

bool is_denial(std::string_view word) { return word == "not" || word.ends_with("n't"); }

}  // namespace

void SentenceIndex::update(std::span<const Turn> turns) {
  for (; turns_read_ < turns.size(); ++turns_read_) {
    const Message& message = turns[turns_read_].message;
    if (message.role != Role::system) read_turn(message);
  }
}

void SentenceIndex::read_turn(const Message& message) {
  const std::size_t start = sentences_.size();
  const std::vector<Outline::Entry> entries = outlines_[message.role].read(message.content, start);
  std::vector<std::size_t> corrections;
  for (const auto& [sentence, heading, opens_list] : entries) {
    const std::string_view clipped = clip_characters(sentence, max_quotation_characters);
    const bool corrects = message.role != Role::tool && looks_like_correction(clipped);
    if (corrects) corrections.push_back(sentences_.size());
    // "Actually," looks like an empty aside, but it is what marks a correction.
    const bool is_kept_whole = corrects || opens_list || !heading.empty();
    if (clipped.size() < sentence.size()) {
      add(message.role, std::string(clipped) + "…", heading);
    } else {
      add(message.role, is_kept_whole ? sentence : without_asides(sentence), heading);
    }
  }

  // The right value often follows in a sentence of its own: "That was wrong. It is on Monday."
  for (const std::size_t first : corrections) {
    std::size_t end = first + 1;
    while (end < std::min(sentences_.size(), first + max_correction_sentences) &&
           !is_specific(end - 1)) {
      ++end;
    }
    if (end == first + 1 && end < sentences_.size()) ++end;
    tie_correction(first, end);
  }
  for (std::size_t place = start; place < sentences_.size(); ++place) {
    if (is_specific(place)) last_turns_[message.role] = start;
  }
}

void SentenceIndex::add(Role role, std::string_view text, std::vector<std::size_t> heading) {
  if (!heading.empty()) {
    Sentence& head = sentences_[heading.front()];
    if (!head.first_item && head.text.ends_with(':')) head.first_item = sentences_.size();
  }
  Sentence sentence{.turn = turns_read_,
                    .role = role,
                    .text = std::string(text),
                    .words = count_words(text, role),
                    .needs = std::move(heading)};
  if (!sentence.words.empty()) {
    const bool is_statement = role == Role::user && note_statements(text);
    const double length = std::max(static_cast<double>(count_characters(text)), usual_length);
    sentence.base_score =
        trust_in(role) * specificity_of(text, is_statement) * std::sqrt(usual_length / length);
    ranking_.emplace(score(sentence), sentences_.size());
  }
  sentences_.push_back(std::move(sentence));
}

bool SentenceIndex::is_specific(std::size_t place) const {
  return std::ranges::any_of(sentences_[place].words,
                             [&](std::size_t word) { return !usage_[word].is_small_talk; });
}

void SentenceIndex::add_rare_uses(std::size_t word, std::size_t end,
                                  std::set<std::size_t>& places) const {
  const Usage& usage = usage_[word];
  if (usage.is_small_talk || usage.first_uses.size() > max_uses_of_rare_word) return;
  for (const std::size_t place : usage.first_uses) {
    if (place < end) places.insert(place);
  }
}

// Nothing says for certain what a correction corrects, so all that it could mean is tied to it.
// That costs only room, whereas a missed tie would leave a false statement in the summary.
void SentenceIndex::tie_correction(std::size_t first, std::size_t end) {
  const Role role = sentences_[first].role;
  const std::size_t turn = sentences_[first].turn;

  // It may mean anything since the speaker's last specific turn, including a reply that repeats it.
  const std::size_t oldest = first - std::min(first, max_corrected_sentences);
  const auto last_turn = last_turns_.find(role);
  std::set<std::size_t> corrected;
  std::optional<std::size_t> subject;
  for (std::size_t place = first; place-- > oldest;) {
    const Sentence& earlier = sentences_[place];
    const bool is_recent = last_turn == last_turns_.end() || place >= last_turn->second;
    if (!is_recent || (subject && sentences_[*subject].turn == turn && earlier.turn != turn)) break;
    corrected.insert(place);
    if (!subject && earlier.role == role && is_specific(place)) subject = place;
  }

  // It may also mean an older sentence that has one of its rare words, or a number of its subject.
  for (std::size_t place = first; place < end; ++place) {
    for (const std::size_t word : sentences_[place].words) add_rare_uses(word, first, corrected);
  }
  for (const std::size_t word : sentences_[subject.value_or(first)].words) {
    if (usage_[word].is_figure) add_rare_uses(word, first, corrected);
  }

  // The assistant cannot take back what the user said.
  for (const std::size_t place : corrected) {
    if (role == Role::user || sentences_[place].role == role)
      sentences_[place].needs.push_back(first);
  }
  for (std::size_t place = first + 1; place < end; ++place) {
    sentences_[place - 1].needs.push_back(place);
    sentences_[place].needs.push_back(place - 1);
  }
  // "It is in the library" would seem to be about whatever the summary quotes before it.
  const bool stands_alone = std::ranges::any_of(
      std::span(sentences_).subspan(first, end - first),
      [](const Sentence& sentence) { return !statements_in(sentence.text).empty(); });
  if (subject && !stands_alone) sentences_[first].needs.push_back(*subject);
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
      Usage& usage = usage_[entry->second];
      usage.sentences += role == Role::assistant ? 0.1 : 1;
      if (usage.first_uses.size() <= max_uses_of_rare_word)
        usage.first_uses.push_back(sentences_.size());
    }
  }
  return {words.begin(), words.end()};
}

bool SentenceIndex::note_statements(std::string_view text) {
  const std::vector<Statement> statements = statements_in(text);
  const std::size_t place = sentences_.size();
  const auto is_guessed_name = [](const Statement& one) {
    return one.attribute == attributes::name && !one.is_believed();
  };
  for (const Statement& statement : statements) {
    if (is_guessed_name(statement)) continue;
    Slot& slot = slots_[slot_of(statement)];
    const std::string value = (statement.negated ? "not " : "") + comparable(statement.value);
    if (value != slot.value) {
      for (const std::size_t older : slot.places) {
        if (older < place) sentences_[older].needs.push_back(place);
      }
      slot.places.clear();
    }
    if (slot.sole_statement) sentences_[*slot.sole_statement].base_score /= 2;
    slot.value = value;
    slot.places.push_back(place);
    slot.sole_statement = statements.size() == 1 ? std::optional(place) : std::nullopt;
  }
  return !std::ranges::all_of(statements, is_guessed_name);
}

double SentenceIndex::score(const Sentence& sentence) const {
  if (sentence.words.empty()) return 0;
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
  const auto consider = [&](std::size_t place) {
    if (!sentences_[place].words.empty()) now.emplace(score(sentences_[place]), place);
  };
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
