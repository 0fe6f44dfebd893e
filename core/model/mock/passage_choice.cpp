#include "core/model/mock/passage_choice.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/language/patterns.hpp"
#include "core/model/mock/caveats.hpp"
#include "core/model/mock/nearest_passages.hpp"

namespace memory_lab {
namespace {

/// A sentence that merely has the word "name" or "old" in it is about something else.
bool needs_statement(const Question& question) {
  return question.topic == Topic::attribute && question.subject.empty() &&
         (question.attribute == attributes::name || question.attribute == attributes::age ||
          (question.attribute == attributes::likes &&
           !contains(question.terms, "free|spare|fun|hobby|hobbies") &&
           kind_asked_for(question.terms).empty() && !contains(question.terms, "to *")));
}

/// "I don't live in Leeds any more" does not say where the user lives.
bool only_denies(const Passage& passage, const Question& question) {
  std::vector<Statement> stated = statements_in(passage.text);
  std::erase_if(stated, [&](const Statement& one) { return one.attribute != question.attribute; });
  return !question.is_yes_no && !stated.empty() &&
         std::ranges::all_of(stated,
                             [](const Statement& one) { return one.negated && one.is_believed(); });
}

}  // namespace

const std::vector<Passage>& PassageChoice::all() {
  if (!all_) all_ = passages_in(prompt_, superseded_);
  return *all_;
}

std::optional<Passage> PassageChoice::full_answer(const Question& question) {
  if (question.topic == Topic::first_message || question.topic == Topic::last_message) {
    std::optional<Passage> found;
    for (const Passage& passage : all()) {
      const bool earlier = passage.line + 1 < prompt_.size();
      const bool wanted = !found || question.topic == Topic::last_message;
      if (earlier && wanted && prompt_[passage.line].source == LineSource::user) found = passage;
    }
    return found;
  }
  if (needs_statement(question)) return std::nullopt;
  const auto passage = passage_answering(question, prompt_, superseded_);
  return passage && only_denies(*passage, question) ? std::nullopt : passage;
}

std::vector<Passage> PassageChoice::for_question(const Question& question) {
  const auto best = full_answer(question);
  std::vector<Passage> found;
  const bool is_open = question.topic == Topic::other
                           ? !is_about_the_world(question) ||
                                 !is_plainly_about_the_world(question) ||
                                 is_about_someone_in(question, all())
                           : question.topic == Topic::attribute && !needs_statement(question);
  if (is_open) found = passages_near(question, prompt_, superseded_);
  std::erase_if(found, [&](const Passage& one) { return only_denies(one, question); });
  if (best) {
    // Beside a full answer, only a stronger passage is worth quoting. An answer about the past, or
    // about an unnamed "it", gets the strongest of the others.
    const std::vector<Term> terms = terms_in(best->text, best->text);
    if (contains(terms, "used to") || contains(at_most(terms, 3), "it is"))
      std::erase_if(found,
                    [&](const Passage& one) { return one.text.data() == best->text.data(); });
    found.resize(std::min<std::size_t>(found.size(), 1));
    found.push_back(*best);
  }
  std::ranges::stable_sort(found, {}, &Passage::line);
  return found;
}

}  // namespace memory_lab
