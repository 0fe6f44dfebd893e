#include "core/short_term/summary/extract.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "core/base/text/utf8.hpp"
#include "core/model/prompt_text/summary_text.hpp"

namespace memory_lab {
namespace {

constexpr double key_fact_score = 1.2;
/// A sentence that scores below this share of the best score is left out, even if there is room.
constexpr double min_score_share = 0.01;
constexpr std::size_t shortest_usual_sentence = 12;

/// The sentences chosen so far, and the length of their transcript.
class Selection {
 public:
  explicit Selection(const SentenceIndex& index) : index_(index) {}

  [[nodiscard]] const std::set<std::size_t>& places() const { return places_; }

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

  void add(std::size_t place) {
    length_ = length_with(place);
    places_.insert(place);
  }

 private:
  static std::size_t label(Role before, Role speaker) {
    return before == speaker ? 0 : speaker_label(speaker).size();
  }

  const SentenceIndex& index_;
  std::set<std::size_t> places_;
  std::size_t length_ = 0;
};

Quotation quote(const SentenceIndex& index, std::size_t place) {
  const Sentence& sentence = index[place];
  return {.turn = sentence.turn,
          .role = sentence.role,
          .text = sentence.text,
          .is_key_fact = index.score(sentence) >= key_fact_score};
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
                               std::size_t characters) {
  const std::vector<std::size_t> best =
      index.best(from, to, 8 + (characters / shortest_usual_sentence));
  if (best.empty()) return {};

  Selection selection(index);
  const double least = min_score_share * index.score(index[best.front()]);
  if (selection.length_with(best.front()) > characters) {
    std::vector<Quotation> start = start_of(quote(index, best.front()), characters);
    if (!start.empty()) return start;
  }
  for (const std::size_t place : best) {
    if (index.score(index[place]) < least) break;
    if (selection.length_with(place) <= characters && !selection.already_says(place))
      selection.add(place);
  }

  std::vector<Quotation> quotations;
  for (const std::size_t place : selection.places()) quotations.push_back(quote(index, place));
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
