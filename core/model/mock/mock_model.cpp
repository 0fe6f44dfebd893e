#include "core/model/mock/mock_model.hpp"

#include <algorithm>
#include <optional>

#include "core/language/patterns.hpp"
#include "core/language/predicates.hpp"
#include "core/language/questions.hpp"
#include "core/model/mock/caveats.hpp"
#include "core/model/mock/experience.hpp"
#include "core/model/mock/knowledge.hpp"
#include "core/model/mock/phrasing.hpp"
#include "core/model/mock/quotations.hpp"
#include "core/model/mock/suggestions.hpp"

namespace memory_lab {
namespace {

// These limits keep a reply short, and its cost linear in the size of the prompt.
constexpr std::size_t max_questions = 12;
constexpr std::size_t max_facts = 60;
constexpr std::size_t max_quotations = 12;

template <typename Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

/// Gathers what a reply will say: facts, what is not known, advice and quotations, in that order.
class ReplyBuilder {
 public:
  explicit ReplyBuilder(std::span<const MockLine> prompt)
      : prompt_(prompt), known_(knowledge_in(prompt)) {}

  /// Repeats any name or liking that the new message states, to show that it was understood.
  void confirm_new_facts() {
    Facts stated;
    for (const Fact& fact : known_.facts) {
      const Statement& statement = fact.statement;
      const bool said_back =
          statement.attribute == attributes::name || statement.attribute == attributes::likes;
      if (fact.line + 1 == prompt_.size() && said_back && statement.subject.empty() &&
          !statement.negated) {
        stated.push_back(&fact);
      }
    }
    add_facts(stated);
  }

  void answer(const Question& question) {
    const Facts found = facts_answering(question, known_.facts);
    add_facts(found);
    if (!found.empty() && !question.proposal.empty()) opening_ = verdict(question, found);
    if (question.topic == Topic::everything) quote_other_memories();
    if (!found.empty() || (question.topic == Topic::everything && !quoted_.empty())) return;

    if (const auto passage = passage_for(question)) {
      quote(*passage);
    } else if (const std::string gap = say_unknown(question); !gap.empty()) {
      add_once(unknown_, gap);
    } else {
      has_unnamed_gap_ = has_unnamed_gap_ || has_key_words(question);
      lacks_world_knowledge_ = lacks_world_knowledge_ || is_about_the_world(question);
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

  const std::vector<Passage>& passages() {
    if (!passages_) passages_ = passages_in(prompt_, known_.superseded);
    return *passages_;
  }

  std::optional<Passage> passage_for(const Question& question) {
    if (question.topic == Topic::first_message || question.topic == Topic::last_message) {
      std::optional<Passage> found;
      for (const Passage& passage : passages()) {
        const bool earlier = passage.line + 1 < prompt_.size();
        const bool wanted = !found || question.topic == Topic::last_message;
        if (earlier && wanted && prompt_[passage.line].source == LineSource::user) found = passage;
      }
      return found;
    }
    // The user's own name, home and so on come from statements alone: a sentence that merely has
    // the word "name" in it is about something else.
    const std::vector<Term> noun = terms_in(question.attribute, question.attribute);
    const bool has_own_wordings = wording_of_noun(noun) || question.attribute == attributes::origin;
    if (question.topic == Topic::attribute && question.subject.empty() && has_own_wordings) {
      return std::nullopt;
    }
    return passage_answering(question, prompt_, known_.superseded);
  }

  /// Quotes what the user has said or stored about themselves that no pattern reads.
  void quote_other_memories() {
    for (const Passage& passage : passages()) {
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
    if (std::ranges::find(quoted_, passage.text, &Passage::text) != quoted_.end()) return;
    if (quoted_.size() == max_quotations) quoted_.erase(quoted_.begin());
    quoted_.push_back(passage);
  }

  std::string say_quotations(std::vector<UsedSpan>& used) const {
    std::string text(quotation_opening);
    for (const Passage& passage : quoted_) {
      const auto begin =
          static_cast<std::size_t>(passage.text.data() - prompt_[passage.line].text.data());
      used.push_back(
          {passage.line, begin, begin + passage.text.size(), "quote", std::string(passage.text)});
      if (&passage != &quoted_.front()) text += text.ends_with('.') ? " " : ". ";
      text += passage.text;
    }
    return text + '"';
  }

  std::span<const MockLine> prompt_;
  Knowledge known_;
  std::optional<std::vector<Passage>> passages_;
  std::string_view opening_ = sure;
  Facts facts_;
  std::vector<std::string> unknown_;
  bool has_unnamed_gap_ = false;
  bool lacks_world_knowledge_ = false;
  std::vector<Advice> advice_;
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

std::string_view acknowledgement(std::string_view message) {
  const std::vector<Term> terms = terms_in(message, message);
  if (terms.size() > 4) return "Noted.";
  if (starts_with(terms, "hi|hello|hey|good (morning|afternoon|evening)")) return "Hello.";
  return starts_with(terms, "thanks|thank you") ? "Any time." : "Noted.";
}

}  // namespace

MockReply mock_reply(std::span<const MockLine> prompt) {
  const std::string_view message = prompt.empty() ? "" : prompt.back().text;
  const std::vector<Question> questions = questions_in(message, max_questions);
  const std::vector<Advice> advice = advice_for(prompt);

  // A message that neither asks nor states anything needs no reading of the rest.
  if (questions.empty() && advice.empty() && statements_in(message).empty())
    return {std::string(acknowledgement(message))};

  ReplyBuilder answer(prompt);
  answer.confirm_new_facts();
  for (const Question& question : questions) answer.answer(question);
  for (const Advice& one : advice) answer.add_advice(one);

  MockReply reply = answer.reply(questions.size());
  if (reply.text.empty()) reply.text = acknowledgement(message);
  return reply;
}

}  // namespace memory_lab
