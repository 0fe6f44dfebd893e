#include "core/model/mock/mock_model.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/add_once.hpp"
#include "core/base/text/pieces.hpp"
#include "core/language/amendments.hpp"
#include "core/language/answer_checks.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/evidence.hpp"
#include "core/language/patterns.hpp"
#include "core/language/questions.hpp"
#include "core/model/mock/caveats.hpp"
#include "core/model/mock/doubts.hpp"
#include "core/model/mock/experience.hpp"
#include "core/model/mock/knowledge.hpp"
#include "core/model/mock/nearest_passages.hpp"
#include "core/model/mock/passage_choice.hpp"
#include "core/model/mock/phrasing.hpp"
#include "core/model/mock/quotations.hpp"
#include "core/model/mock/remarks.hpp"
#include "core/model/mock/revised_prompt.hpp"
#include "core/model/mock/suggestions.hpp"

namespace memory_lab {
namespace {

// These limits keep a reply short, and its cost linear in the size of the prompt.
constexpr std::size_t max_questions = 12;
constexpr std::size_t max_facts = 60;
constexpr std::size_t max_quotations = 12;

/// Gathers what a reply will say: facts, what is not known, advice and quotations, in that order.
class ReplyBuilder {
 public:
  explicit ReplyBuilder(std::span<const MockLine> prompt)
      : prompt_(prompt), known_(knowledge_in(prompt)) {}

  /// Repeats any name or liking that is stated from this line on, to show that it was understood.
  void confirm_facts_from(std::size_t line) {
    Facts stated;
    for (const Fact& fact : known_.facts) {
      const Statement& statement = fact.statement;
      const bool said_back =
          statement.attribute == attributes::name || statement.attribute == attributes::likes;
      if (fact.line >= line && said_back && statement.subject.empty() && !statement.negated) {
        stated.push_back(&fact);
      }
    }
    add_facts(stated);
  }

  void answer(const Question& question) {
    Facts found = facts_answering(question, known_.facts);
    const bool is_doubted =
        std::erase_if(found, [&](const Fact* fact) { return quote_if_doubted(*fact); }) > 0;
    add_facts(found);
    const bool is_quoted = quote_unsure(question, found);
    if (!found.empty() && !question.proposal.empty()) opening_ = verdict(question, found);
    if (question.topic == Topic::everything) quote_other_memories();
    if (is_doubted || (question.topic == Topic::everything && !quoted_.empty())) return;
    if (!found.empty()) return quote_beside(question, found);
    // A name that is only quoted is still unknown, and the reply says so.
    const bool is_answered = is_quoted && question.attribute != attributes::name;
    if (is_answered && !asks_for_kind(question)) return;

    if (const auto nearest = passages_.for_question(question); !nearest.empty()) {
      for (const Passage& passage : nearest) quote_with_change(passage, question);
    } else if (is_answered) {
      return;
    } else if (const std::string gap = say_unknown(question); !gap.empty()) {
      add_once(unknown_, gap);
    } else {
      has_unnamed_gap_ = has_unnamed_gap_ || has_key_words(question);
      lacks_world_knowledge_ =
          lacks_world_knowledge_ ||
          (is_about_the_world(question) && !is_about_someone_in(question, passages_.all()));
    }
  }

  void add_advice(const Advice& advice) {
    advice_.push_back(advice);
    for (const Passage& source : advice.sources) quote(source);
  }

  /// The reply, whose text is empty if there is nothing to say.
  MockReply reply(std::size_t question_count) {
    MockReply reply;
    std::vector<std::string> sentences;
    if (!facts_.empty()) {
      const std::string opening(question_count == 1 ? opening_ : sure);
      sentences.push_back(opening + say_facts(facts_, prompt_, reply.used) + '.');
    }
    const bool says_nothing = facts_.empty() && quoted_.empty() && unknown_.empty();
    const bool is_advised = std::ranges::any_of(advice_, &Advice::is_answer);
    if (!is_advised && (has_unnamed_gap_ || (says_nothing && question_count > 0))) {
      unknown_.emplace_back(says_nothing || question_count == 1 ? "the answer to that"
                                                                : "the rest");
    }
    if (!unknown_.empty())
      sentences.push_back(std::string(unknown_opening) + join(unknown_, " or ") + '.');
    if (lacks_world_knowledge_ && advice_.empty()) sentences.emplace_back(no_world_knowledge);
    for (const Advice& advice : advice_) {
      sentences.push_back(advice.text);
      reply.used.insert(reply.used.end(), advice.used.begin(), advice.used.end());
    }
    if (has_doubt_) sentences.emplace_back("That may have changed.");
    // Quotations come last, because the mock reads the end of its own reply as the user's words.
    const std::string quotations = quoted_.empty() ? "" : say_quotations(reply.used);
    for (const std::string& sentence : {say_when_said(reply.used, prompt_), quotations}) {
      if (!sentence.empty()) sentences.push_back(sentence);
    }
    for (const std::string& sentence : sentences)
      reply.text += (reply.text.empty() ? "" : " ") + sentence;
    return reply;
  }

 private:
  static constexpr std::string_view sure = "Sure: ";

  static std::string_view verdict(const Question& question, const Facts& found) {
    const Statement& statement = found.front()->statement;
    const bool clear = found.size() == 1 && is_proposed(question, statement) &&
                       !contains(question.terms, "or|not|and");
    if (!clear) return "As far as I know, ";
    const bool opposite = (statement.attribute == attributes::dislikes) !=
                          (question.attribute == attributes::dislikes);
    return statement.negated == opposite ? "Yes: " : "No: ";
  }

  void add_facts(const Facts& facts) {
    const std::size_t count = std::min(facts.size(), max_facts);
    for (const Fact* fact : std::span(facts).last(count)) add_once(facts_, fact);
  }

  /// If a later sentence may have changed the fact, quotes them both and returns true.
  bool quote_if_doubted(const Fact& fact) {
    const auto change = later_change(fact, prompt_, known_);
    const auto stated = change ? passage_stating(fact, prompt_, known_.superseded) : std::nullopt;
    if (stated && !stated->addresses_user &&
        !holds(change->text, stated->text.substr(0, stated->text.size() - 1)))
      quote(*stated);
    quote_change(change);
    return change.has_value();
  }

  void quote_change(const std::optional<Passage>& change) {
    if (!change) return;
    has_doubt_ = true;
    quote_in_full(*change);
  }

  void quote_in_full(const Passage& passage) {
    quote(passage);
    for (const Passage& more : continuations_of(passage, prompt_, known_.superseded)) quote(more);
  }

  void quote_with_change(const Passage& passage, const Question& question) {
    if (question.topic == Topic::first_message || question.topic == Topic::last_message)
      return quote(passage);
    quote_in_full(passage);
    const auto change =
        later_change(passage, EvidenceScorer(question).telling_words(), prompt_, known_);
    quote_change(change);
    const auto later = follow_up_to(passage, question, prompt_, known_.superseded);
    if (later && (!change || later->line > change->line)) quote_in_full(*later);
  }

  /// Quotes the unsure statements that answer the question, unless a fact fills the same slot.
  bool quote_unsure(const Question& question, const Facts& found) {
    bool is_quoted = false;
    for (const Fact* unsure : facts_answering(question, known_.unsure)) {
      const Statement& statement = unsure->statement;
      const auto fills_slot = [&](const Fact* fact) {
        return fact->statement.slot == unsure->statement.slot;
      };
      const bool is_echo = prompt_[unsure->line].source == LineSource::assistant &&
                           (!found.empty() || !quoted_.empty());
      const bool is_direct =
          question.topic == Topic::everything || topic_of(statement.subject, statement.attribute) ==
                                                     topic_of(question.subject, question.attribute);
      if (is_echo || (!is_direct && !found.empty()) || std::ranges::any_of(found, fills_slot))
        continue;
      const auto passage = passage_stating(*unsure, prompt_, known_.superseded);
      if (!passage || passage->addresses_user) continue;
      quote(*passage);
      quote_change(later_change(*unsure, prompt_, known_));
      is_quoted = true;
    }
    return is_quoted;
  }

  /// "You are a student" is true, but a sentence that was not read may say more about a job.
  void quote_beside(const Question& question, const Facts& found) {
    const bool is_partial =
        question.attribute == attributes::work || asks_for_kind(question) ||
        found.front()->statement.attribute_key != comparable(question.attribute);
    if (question.topic != Topic::attribute || question.is_yes_no || !is_partial) return;
    for (const Passage& passage : passages_.for_question(question)) {
      const auto is_its_source = [&](const Fact* fact) {
        return holds(passage.text, fact->statement.value);
      };
      if (prompt_[passage.line].source != LineSource::assistant &&
          std::ranges::none_of(found, is_its_source))
        quote_with_change(passage, question);
    }
  }

  /// Quotes what the user has said or stored about themselves that no pattern reads.
  void quote_other_memories() {
    for (const Passage& passage : passages_.all()) {
      const LineSource source = prompt_[passage.line].source;
      if (source != LineSource::user && source != LineSource::memory &&
          source != LineSource::summary)
        continue;
      const std::vector<Term> terms = terms_in(passage.text, passage.text);
      const bool personal = starts_with(terms, "(i|my|[the] user) * *") &&
                            !starts_with(terms, "i (am|was|think|want|need|do not)");
      if (personal && statements_in(passage.text).empty()) quote(passage);
    }
  }

  void quote(const Passage& passage) {
    // The store adds a capital and a full stop to a sentence that may still be in the window. It
    // keeps a doubted sentence twice: alone, and followed by its correction.
    const auto repeats = [](const Passage& whole, const Passage& part) {
      return comparable(without_closing_marks(whole.text)) ==
                 comparable(without_closing_marks(part.text)) ||
             whole.text.starts_with(joined({part.text.substr(0, part.text.size() - 1), " — "}));
    };
    if (std::ranges::any_of(quoted_, [&](const Passage& one) { return repeats(one, passage); }))
      return;
    std::erase_if(quoted_, [&](const Passage& one) { return repeats(passage, one); });
    if (quoted_.size() == max_quotations) quoted_.erase(quoted_.begin());
    quoted_.push_back(passage);
    has_doubt_ = has_doubt_ || (holds(passage.text, "—") &&
                                holds_correction(terms_in(passage.text, passage.text)));
  }

  std::string say_quotations(std::vector<UsedSpan>& used) const {
    std::string text(quotation_opening);
    for (const Passage& passage : quoted_) {
      const auto begin =
          static_cast<std::size_t>(passage.text.data() - prompt_[passage.line].text.data());
      used.push_back(
          {passage.line, begin, begin + passage.text.size(), "quote", std::string(passage.text)});
      if (&passage != &quoted_.front())
        text += text.ends_with('.') || text.ends_with('!') ? " " : ". ";
      text += passage.text;
    }
    return text + '"';
  }

  std::span<const MockLine> prompt_;
  Knowledge known_;
  PassageChoice passages_{prompt_, known_.superseded};
  std::string_view opening_ = sure;
  Facts facts_;
  std::vector<std::string> unknown_;
  bool has_unnamed_gap_ = false;
  bool lacks_world_knowledge_ = false;
  std::vector<Advice> advice_;
  bool has_doubt_ = false;
  std::vector<Passage> quoted_;
};

std::vector<Advice> advice_for(std::span<const MockLine> prompt) {
  std::vector<Advice> advice;
  if (prompt.empty()) return advice;
  // A suggestion is checked against allergies and a procedure is not, so the suggestion wins.
  std::optional<Advice> answer = suggestion_for(prompt);
  if (!answer) answer = procedure_for(prompt);
  if (answer) advice.push_back(*answer);
  if (const auto failure = earlier_failure_for(prompt)) advice.push_back(*failure);
  return advice;
}

/// The text is empty if the message needs only an acknowledgement.
MockReply reply_to(std::span<const MockLine> prompt, std::size_t first_new_line) {
  const std::string_view message = prompt.back().text;
  const std::vector<Question> questions = questions_in(message, max_questions);
  const std::vector<Advice> advice = advice_for(prompt);

  // A message that neither asks nor states anything needs no reading of the rest.
  if (questions.empty() && advice.empty() && statements_in(message).empty() &&
      first_new_line + 1 >= prompt.size())
    return {};

  ReplyBuilder answer(prompt);
  answer.confirm_facts_from(first_new_line);
  for (const Question& question : questions) answer.answer(question);
  for (const Advice& one : advice) answer.add_advice(one);

  return answer.reply(questions.size());
}

}  // namespace

MockReply mock_reply(std::span<const MockLine> prompt) {
  if (prompt.empty()) return {std::string(acknowledgement(""))};
  const RevisedPrompt revised(prompt);
  const bool is_corrected = revised.last_revision().correction == Correction::placed;
  MockReply reply =
      reply_to(revised.lines(), is_corrected ? revised.first_edited() : prompt.size() - 1);
  for (UsedSpan& span : reply.used) span = revised.in_original(std::move(span));
  const std::string_view remark = remark_on(revised, reply);
  reply.text = joined({remark, remark.empty() || reply.text.empty() ? "" : " ", reply.text});
  if (reply.text.empty()) reply.text = acknowledgement(prompt.back().text);
  return reply;
}

}  // namespace memory_lab
