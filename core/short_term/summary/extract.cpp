#include "core/short_term/summary/extract.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "core/base/text/utf8.hpp"
#include "core/model/prompt_text/summary_text.hpp"

namespace memory_lab {
namespace {

constexpr double key_fact_score = 1.2;
/// A sentence that scores below this share of the best score is left out, even if there is room.
constexpr double min_score_share = 0.01;
constexpr std::size_t shortest_usual_sentence = 12;

using Places = std::set<std::size_t>;

/// The turns that may be quoted, and the first of the later turns that the prompt holds in full.
struct TurnRange {
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t shown_from = 0;
};

/// Returns the sentence with all that must be quoted along with it. The result is empty if some of
/// that is out of range, or if it is longer than `characters`.
Places group_of(const SentenceIndex& index, std::size_t place, TurnRange range,
                std::size_t characters) {
  Places group;
  std::vector<std::size_t> pending{place};
  for (auto item = index[place].first_item; item; item = index[*item].first_item) {
    pending.push_back(*item);
  }
  for (std::size_t length = 0; !pending.empty();) {
    const std::size_t next = pending.back();
    pending.pop_back();
    const Sentence& sentence = index[next];
    if (sentence.turn >= range.shown_from || !group.insert(next).second) continue;
    length += count_characters(sentence.text);
    const bool is_too_long = group.size() > 1 && length > characters;
    if (sentence.turn < range.from || sentence.turn >= range.to || is_too_long) return {};
    pending.insert(pending.end(), sentence.needs.begin(), sentence.needs.end());
  }
  return group;
}

/// The sentences chosen so far, and the length of their transcript.
class Selection {
 public:
  explicit Selection(const SentenceIndex& index) : index_(index) {}

  /// Whether a chosen sentence already has all the words of this one. A later sentence of the user
  /// never counts as a repeat, because it may be a correction.
  [[nodiscard]] bool already_says(std::size_t place) const {
    const Sentence& sentence = index_[place];
    return std::ranges::any_of(places_, [&](std::size_t chosen) {
      const std::vector<std::size_t>& words = index_[chosen].words;
      const bool may_correct = sentence.role == Role::user && place > chosen;
      return !may_correct && std::ranges::includes(words, sentence.words);
    });
  }

  [[nodiscard]] std::size_t length_with(std::size_t place) const {
    const auto next = places_.upper_bound(place);
    const Role before = next == places_.begin() ? Role::system : index_[*std::prev(next)].role;
    const Role own = index_[place].role;
    std::size_t length = length_ + 1 + label(before, own) + count_characters(index_[place].text);
    if (next != places_.end()) {
      length = length + label(own, index_[*next].role) - label(before, index_[*next].role);
    }
    return length;
  }

  /// Adds the whole group if the transcript then has at most `characters`, and otherwise none of
  /// it.
  bool try_add(const Places& group, std::size_t characters) {
    const std::size_t length_before = length_;
    std::vector<std::size_t> added;
    for (const std::size_t place : group) {
      if (places_.contains(place)) continue;
      length_ = length_with(place);
      places_.insert(place);
      added.push_back(place);
    }
    if (length_ <= characters) return true;
    for (const std::size_t place : added) places_.erase(place);
    length_ = length_before;
    return false;
  }

 private:
  static std::size_t label(Role before, Role speaker) {
    return before == speaker ? 0 : speaker_label(speaker).size();
  }

  const SentenceIndex& index_;
  Places places_;
  std::size_t length_ = 0;
};

Quotation quote(const SentenceIndex& index, std::size_t place) {
  const Sentence& sentence = index[place];
  return {.turn = sentence.turn,
          .role = sentence.role,
          .text = sentence.text,
          .tied_until = sentence.turn};
}

/// Returns the start of a sentence that is too long to quote whole.
std::vector<Quotation> start_of(Quotation quotation, std::size_t characters) {
  const std::size_t label = 1 + speaker_label(quotation.role).size();
  if (characters < label + shortest_usual_sentence) return {};
  quotation.text = shortened(quotation.text, characters - label);
  return {quotation};
}

}  // namespace

std::vector<Quotation> extract(const SentenceIndex& index, std::size_t from, std::size_t to,
                               std::size_t characters, std::size_t shown_from) {
  const TurnRange range{.from = from, .to = to, .shown_from = shown_from};
  const std::vector<std::size_t> best =
      index.best(from, to, 8 + (characters / shortest_usual_sentence));
  if (best.empty()) return {};

  Selection selection(index);
  const double least = min_score_share * index.score(index[best.front()]);
  const Sentence& top = index[best.front()];
  if (selection.length_with(best.front()) > characters && top.needs.empty() && !top.first_item) {
    Quotation whole = quote(index, best.front());
    whole.is_key_fact = index.score(top) >= key_fact_score;
    std::vector<Quotation> start = start_of(whole, characters);
    if (!start.empty()) return start;
  }

  std::map<std::size_t, Quotation> chosen;
  for (const std::size_t place : best) {
    if (index.score(index[place]) < least) break;
    if (!chosen.contains(place) && selection.already_says(place)) continue;
    const Places group = group_of(index, place, range, characters);
    if (!selection.try_add(group, characters)) continue;
    const bool is_key_fact = index.score(index[place]) >= key_fact_score;
    for (const std::size_t member : group) {
      Quotation& quotation = chosen.try_emplace(member, quote(index, member)).first->second;
      quotation.is_key_fact = quotation.is_key_fact || is_key_fact;
      quotation.tied_until = std::max(quotation.tied_until, index[*group.rbegin()].turn);
    }
  }

  std::vector<Quotation> quotations;
  quotations.reserve(chosen.size());
  for (auto& [place, quotation] : chosen) quotations.push_back(std::move(quotation));
  return quotations;
}

std::string transcript_of(std::span<const Quotation> quotations) {
  std::string text;
  Role speaker = Role::system;
  for (const Quotation& quotation : quotations) {
    text += '\n';
    if (quotation.role != speaker) text += speaker_label(quotation.role);
    speaker = quotation.role;
    text += quotation.text;
  }
  return text;
}

}  // namespace memory_lab
