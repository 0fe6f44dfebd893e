#include "core/long_term/policies/writing/extraction.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "core/base/text/sentences.hpp"
#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/clauses.hpp"
#include "core/language/confidence.hpp"
#include "core/language/patterns.hpp"
#include "core/language/references.hpp"
#include "core/language/values.hpp"
#include "core/language/voice.hpp"
#include "core/language/word_classes.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/long_term/facts/traits.hpp"
#include "core/long_term/policies/writing/anchors.hpp"
#include "core/long_term/policies/writing/self_contained.hpp"
#include "core/long_term/policies/writing/worth.hpp"

namespace memory_lab {
namespace {

/// Only this many bytes are read, because a longer message is probably a pasted document.
constexpr std::size_t max_message_bytes = 20'000;
constexpr std::size_t max_memories = 40;
constexpr std::size_t max_memory_bytes = 600;
/// The sentences of a message that is this long often explain each other.
constexpr std::size_t min_story_sentences = 2;

constexpr Pattern request_to_remember =
    "remember (that|this :|:)|(do not forget|keep in mind|note) that";
constexpr Pattern correcting = "actually ,|that (is|'s) (wrong|not right|incorrect)";
constexpr Pattern other_cue = "i prefer|my name is|(always|never) use";
constexpr Pattern hypothetical =
    "suppose|supposing|imagine|pretend|hypothetically|let 's say|role-play|roleplay|say i|"
    "assume|assuming|in (a|an|another) (perfect|ideal|parallel|life)|for (example|instance)";
constexpr Pattern condition = "if|unless|in case|wish|as though";
constexpr Pattern courtesy =
    "if (that|it|this) (helps|matters)|if you must know|in case (it|that|you)";

bool is_asserted(const Clause& clause) { return clause.mood == Mood::asserted; }

Terms terms_of(std::span<const Clause> clauses) {
  return {clauses.front().terms.data(), std::to_address(clauses.back().terms.end())};
}

/// Whether the clause starts a part of the sentence that could be a sentence of its own.
bool starts_part(const Clause& before, const Clause& clause, bool can_stand_alone) {
  // In "my route and how far I got", the last words ask nothing, and belong to the list.
  if (is_exactly(clause.lead, "and") && starts_with(clause.terms, "how (much|far|often) i")) {
    return false;
  }
  if (clause.mood == Mood::asked) return true;
  const bool is_aside = std::ranges::count(clause.lead, "(", &Term::folded) > 0;
  // In "and ironically I dislike fish", the adverb belongs to what follows it.
  const bool follows_adverb = clause.lead.empty() && before.terms.back().folded.ends_with("ly");
  if (is_aside || follows_adverb || contains(clause.lead, "because|although")) return false;
  // In "my sister and I went", the words before "and" are a part of the subject.
  const bool shares_subject = is_exactly(clause.lead, "and|&") && starts_with(clause.terms, "i") &&
                              ((before.terms.size() <= 3 && !contains(before.terms, "i|is|'s")) ||
                               ends_with(before.terms, ", my *|, *"));
  if (shares_subject) return false;
  return can_stand_alone ||
         (starts_with(clause.terms, "(i|my) *") && contains(clause.lead, "and|;"));
}

/// Takes memories from a message, one part of a sentence at a time. A part that was read in full
/// gives one memory for each value. Any other part is kept word for word or not at all.
class Extractor {
 public:
  explicit Extractor(std::string_view message) : message_(message) {}

  std::vector<Memory> run() {
    const std::vector<std::string_view> sentences = own_sentences(message_);
    for (const std::string_view sentence : sentences) {
      const std::vector<Term> terms = terms_in(message_, sentence);
      // After a role play or a supposition begins, nothing in the message counts as a fact.
      if (contains(terms, hypothetical) && !contains(terms, "i (suppose|assume|imagine)")) break;
      if (memories_.size() >= max_memories) break;
      if (contains(terms, condition) && !contains(terms, courtesy) &&
          !contains(terms, request_to_remember)) {
        continue;
      }
      read_sentence(terms);
    }
    const bool is_story = sentences.size() >= min_story_sentences;
    std::erase_if(memories_, [&](const Memory& one) { return lacks_context(one, is_story); });
    return std::move(memories_);
  }

 private:
  void read_sentence(Terms terms) {
    const std::vector<Clause> clauses = clauses_in(terms);
    if (clauses.empty() || sounds_ironic(clauses[0])) return;
    // "His name is Rex" needs the sentence before it.
    const std::size_t start = std::exchange(previous_start_, terms.front().begin);
    offset_ = std::min(start, terms.front().begin);
    text_ = message_.substr(offset_, terms.back().end - offset_);
    all_ = assertions_in(text_);

    count_before_sentence_ = memories_.size();
    // A correction that could not be placed must stay with the words that it doubts.
    if (const std::size_t dash = position_of(terms, "—");
        holds_correction(terms.subspan(dash)) && dash > 0 &&
        (!all_.empty() || is_worth_keeping(terms.first(dash)) ||
         is_worth_keeping_whole(terms.first(dash)))) {
      return keep(as_sentence(source_text(message_, terms)));
    }
    const bool corrects = std::exchange(after_correction_, false);
    const bool asks_to_remember = contains(terms, request_to_remember);
    for (std::span<const Clause> rest = clauses; !rest.empty();) {
      std::size_t size = 1;
      const bool opens_with_question = rest[0].mood == Mood::asked;
      while (
          size < rest.size() && !opens_with_question &&
          (!starts_part(rest[size - 1], rest[size], can_stand_alone(rest[size - 1], rest[size])) ||
           has_unsure(rest[size])))
        ++size;
      const std::span<const Clause> part = rest.first(size);
      const bool is_read =
          std::ranges::any_of(part, [&](const Clause& one) { return !said_in(one).empty(); });
      if (is_asserted(part[0]) && (is_read || !(corrects || asks_to_remember)))
        read_part(part, terms);
      rest = rest.subspan(size);
    }
    if (memories_.size() == count_before_sentence_) keep_on_cue(terms, clauses, corrects);

    const bool is_added = memories_.size() == count_before_sentence_ && follows_memory_ &&
                          add_to_last(terms, clauses);
    if (memories_.size() == count_before_sentence_ && !is_added) keep_for_details(clauses);
    follows_memory_ = memories_.size() > count_before_sentence_;
  }

  [[nodiscard]] Assertions said_in(const Clause& clause) const {
    Assertions said = all_;
    std::erase_if(said, [&](const Assertion& one) {
      return offset_ + one.begin != clause.terms.front().begin;
    });
    return said;
  }

  [[nodiscard]] bool is_believed(const Clause& clause) const {
    const Assertions said = said_in(clause);
    return !said.empty() && !has_unsure(clause) && !starts_with(clause.terms, "not|it");
  }

  /// A clause that has no subject may borrow one only from a clause that was read too.
  [[nodiscard]] bool can_stand_alone(const Clause& before, const Clause& clause) const {
    return is_believed(clause) && !is_exactly(without_trailing_fillers(clause.terms), "i *") &&
           (starts_with(clause.terms, "i|we|my|our|he|she|his|her|the") || is_believed(before));
  }

  [[nodiscard]] bool has_unsure(const Clause& clause) const {
    return !std::ranges::all_of(said_in(clause), &Assertion::is_believed);
  }

  [[nodiscard]] bool is_worth_keeping_clause(const Clause& clause) const {
    const Assertions said = said_in(clause);
    const Terms with_lead(clause.terms.data() - clause.lead.size(),
                          std::to_address(clause.terms.end()));
    if (said.empty()) return is_asserted(clause) && is_worth_keeping(clause.terms);
    return std::ranges::any_of(
        said, [&](const Assertion& one) { return is_worth_keeping(one, with_lead); });
  }

  void read_part(std::span<const Clause> part, Terms sentence) {
    // A closing remark that makes no sense alone is dropped, unless it may change the meaning.
    while (part.size() > 1 && !is_self_contained(terms_of(part)) &&
           std::ranges::none_of(part, [&](const Clause& one) { return has_unsure(one); }) &&
           contains(part.back().lead, ",|-|–|—|;") && !contains(part.back().lead, "but")) {
      part = part.first(part.size() - 1);
    }
    // Beside a part that was stored, no later test would see the details of this one.
    const bool has_detail =
        memories_.size() > count_before_sentence_ && is_worth_keeping_whole(terms_of(part));
    if (!has_detail &&
        std::ranges::none_of(part, [&](const Clause& one) { return is_worth_keeping_clause(one); }))
      return;
    if (is_vague_we(terms_of(part))) return;
    const bool is_sure = is_believed(part[0]);
    if (is_sure && part.size() == 1 && keep_each_value(part[0])) return;
    // Without its subject or its greeting, the part needs the start of its sentence.
    const bool has_subject = starts_with(part[0].terms, "i|we|my|our|the");
    Terms words = terms_of(part);
    // Without its "now", the sentence would no longer show that something has changed.
    if (const Terms lead = part[0].lead;
        ends_with(lead, "now|nowadays|these days") && is_word(lead[0]) && lead.size() <= 2)
      words = {lead.data(), std::to_address(words.end())};
    const Assertions said = said_in(part[0]);
    const bool is_greeting = !said.empty() && said[0].subject.empty() &&
                             said[0].attribute == attributes::name &&
                             said[0].confidence != Confidence::sure;
    if (is_greeting || (is_sure && !has_subject)) {
      words = {sentence.data(), std::to_address(words.end())};
      // These words repeat whatever was already taken from the sentence.
      if (is_self_contained(words)) memories_.resize(count_before_sentence_);
    }
    if (is_self_contained(words) || (is_greeting && part.size() == 1)) {
      keep(as_sentence(source_text(message_, words)));
    } else if (is_sure) {
      keep_each_value(part[0]);
    }
  }

  /// Returns false, and keeps nothing, if the clause must be kept whole instead.
  bool keep_each_value(const Clause& clause) {
    const Assertions said = said_in(clause);
    // Words may be shared between the items of a list, as in "old maps and books about them".
    const auto is_long = [](const Assertion& one) {
      return std::ranges::count(one.value, ' ') > 1 || one.value.starts_with("the ") ||
             one.value.starts_with("to ") || one.value_begin == one.begin;
    };
    const bool is_list = said.front().value != said.back().value;
    // An item cut from "I love dance and the joy that it brings" would mislead.
    if (is_list && !is_self_contained(clause.terms) && !starts_with(clause.terms, "he|she"))
      return true;
    if (is_list && (std::ranges::any_of(said, is_long) ||
                    contains(clause.terms, ", (especially|mostly|mainly|like)")))
      return false;
    std::vector<std::string> sentences;
    for (const Assertion& one : said) {
      auto sentence = in_own_words(text_, all_, one);
      if (!sentence) return false;
      if (is_worth_keeping(one, clause.terms)) sentences.push_back(*std::move(sentence));
    }
    for (std::string& sentence : sentences) {
      // A standing rule, or "you can call me Sam", is meant for whoever listens.
      const bool is_instruction =
          said[0].noun == standing_rule || said[0].attribute == attributes::name;
      if (is_instruction || is_self_contained(terms_in(sentence, sentence)))
        keep(std::move(sentence));
    }
    return true;
  }

  void keep(std::string text) {
    const bool is_new = std::ranges::count(memories_, text, &Memory::text) == 0;
    if (is_new && memories_.size() < max_memories && text.size() <= max_memory_bytes) {
      memories_.push_back({.text = std::move(text), .kind = MemoryKind::fact});
    }
  }

  /// "He is three" and "Four hives so far" add to the sentence before them, and are stored with it.
  bool add_to_last(Terms terms, std::span<const Clause> clauses) {
    const bool adds_detail =
        starts_with(terms, "he|she|his|her") || std::ranges::any_of(at_most(terms, 4), is_number) ||
        (is_added_detail(terms) && !contains(terms, "!")) || contains(terms, "called|named");
    const std::string both =
        memories_.back().text + ' ' + as_sentence(source_text(message_, terms));
    if (adds_detail && std::ranges::all_of(clauses, is_asserted) && !starts_with(terms, "i|one") &&
        both.size() <= max_memory_bytes && is_self_contained(terms_in(both, both))) {
      memories_.back().text = both;
      return true;
    }
    return false;
  }

  /// Keeps as much of the start of the sentence as makes sense alone, if it has a detail.
  void keep_for_details(std::span<const Clause> clauses) {
    while (!clauses.empty() &&
           !(std::ranges::all_of(clauses, is_asserted) && is_self_contained(terms_of(clauses)))) {
      // What is cut off must not have turned the meaning of the rest.
      if (contains(clauses.back().lead, "but") ||
          contains(clauses.back().terms, "not|no|except|only|joke|if|unless"))
        return;
      // "Reflecting on what went wrong" was only the opening of its sentence.
      if (clauses[0].terms[0].folded.ends_with("ing") &&
          !starts_with(clauses.back().terms, "it is|so"))
        return;
      clauses = clauses.first(clauses.size() - 1);
    }
    if (!clauses.empty() && is_worth_keeping_whole(terms_of(clauses)))
      keep(as_sentence(source_text(message_, terms_of(clauses))));
  }

  void keep_on_cue(Terms terms, std::span<const Clause> clauses, bool corrects) {
    const auto is_asked = [](const Clause& clause) { return clause.mood == Mood::asked; };
    if (!is_asserted(clauses.front()) || std::ranges::any_of(clauses, is_asked)) return;
    Terms kept = terms.subspan(position_of(terms, request_to_remember));
    const bool recollects = contains(terms, "(i|you|not|to|always) (remember|note)") &&
                            !contains(terms, "(can|could|will|would) you");
    if (!skip(kept, request_to_remember) || recollects) {
      kept = terms;
      skip(kept, "(no|oh|wait|sorry) ,");
      corrects = skip(kept, correcting) || corrects;
      if (!corrects && !contains(terms, other_cue)) return;
      while (!kept.empty() && !is_word(kept[0])) kept = kept.subspan(1);
      after_correction_ = kept.empty();
      if (corrects && starts_with(kept, "never mind|forget|let|i (think|need|want)")) return;
    }
    skip_last(kept, "?");
    if (kept.empty()) return;
    const std::string_view words = source_text(message_, kept);
    const bool is_clear = contains(terms, request_to_remember) || is_self_contained(kept);
    if (is_clear && content_words(words).size() > 1)
      memories_.push_back({.text = std::string(words)});
  }

  std::string_view message_;
  std::vector<Memory> memories_;
  /// The current sentence with the one before it, where they start, and what they assert.
  std::string_view text_;
  std::size_t offset_ = 0;
  Assertions all_;
  std::size_t count_before_sentence_ = 0;
  bool follows_memory_ = false;
  std::size_t previous_start_ = std::string_view::npos;
  /// The last sentence was a bare "That's wrong."
  bool after_correction_ = false;
};

}  // namespace

std::vector<Memory> extract(std::string_view message) {
  return Extractor(clip_bytes(message, max_message_bytes)).run();
}

bool asserts_anything(std::string_view message) {
  message = clip_bytes(message, max_message_bytes);
  return std::ranges::any_of(sentences_in(message), [&](std::string_view sentence) {
    const std::vector<Term> terms = terms_in(message, sentence);
    return std::ranges::any_of(clauses_in(terms), is_asserted);
  });
}

}  // namespace memory_lab
