#include "core/model/mock/experience.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/base/text/sentences.hpp"
#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/language/answer_checks.hpp"
#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"
#include "core/model/prompt_text/memory_labels.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_steps = 12;
constexpr std::size_t max_failure_bytes = 400;
constexpr std::string_view failure_warning = "Take care, because this went wrong before";

/// The user is about to do something, or wants it done.
constexpr Pattern intention =
    "how (do|does|should|can|to|would|shall)|help|please|let ('s|us)|lets|steps|procedure|again|"
    "(need|want|have|going|about|time|ready|like|plan|planning|trying) to|(i|we) will|"
    "(can|could|will|would) you|(should|shall|can) (i|we)|(walk|talk|take) me through|"
    "what do (i|we) do|advice|tips|watch out";
constexpr Pattern word_of_request =
    "help|please|let|need|ready|plan|try|trying|again|will|today|tomorrow|now|user";
constexpr Pattern looking_back = "what happened|(go|went) wrong|last time|how did";

constexpr Pattern failure =
    "failed|fails|crashed|broke|went (wrong|badly)|did not (work|succeed|help)|timed out|gave up|"
    "rolled back|unsuccessful|(was|got|were) (rejected|refused|denied)";
/// These words mean a failure only where they describe an outcome.
constexpr Pattern bad_outcome =
    "fail|failure|error|errors|crash|broken|timeout|rejected|refused|denied|aborted|outage|burnt|"
    "burned|lost|missed|stuck|ruined|bad|not (work|working|fixed|successful)|no (luck|success)";
constexpr Pattern no_failure =
    "(no|not|never|nothing|none|without|zero|0) [a|any|tests] "
    "(fail|failed|failure|error|errors|crash|crashed|broke|broken|bad|lost|went wrong)";

/// Gives "deploy", "deploys" and "deploying" one form. That form is not always a real word.
std::string stem_of(std::string word) {
  for (const std::string_view ending : {"s", "ment", "ing", "ed", "e"}) {
    if (word.size() > ending.size() + 2 && word.ends_with(ending)) {
      word.resize(word.size() - ending.size());
    }
  }
  if (word.size() > 3 && word.back() == word[word.size() - 2]) word.pop_back();
  return word;
}

std::set<std::string> stems_in(std::string_view text) {
  std::set<std::string> stems;
  for (const std::string& word : content_words(text)) stems.insert(stem_of(word));
  return stems;
}

/// Whether the message asks for something to be done: in so many words, or by starting with one of
/// the `verbs`, as "Deploy the site" does.
bool sets_a_task(Terms message, const std::set<std::string>& verbs) {
  const bool is_order = !message.empty() && verbs.contains(stem_of(message[0].folded)) &&
                        !message[0].folded.ends_with("ed") &&
                        !contains(message, "is|was|are|were|went|failed|worked");
  return is_order || contains(message, intention);
}

/// Splits "Run the tests, tag the commit, then push the tag" into three steps. A comma ends a step
/// only before what looks like an order, and never in a sentence with a condition or a denial.
void add_steps(std::string_view text, Terms terms, std::vector<std::string_view>& steps) {
  const bool is_plain = !contains(terms, "if|when|unless|until|once|before|after|not|never|avoid");
  skip(terms, "(first|then|next|finally) [,]");
  skip_last(terms, ".|!");
  for (std::size_t end = 1; is_plain && end < terms.size(); ++end) {
    Terms rest = terms.subspan(end);
    const bool is_break = skip(rest, "[,|;] [and] (then|finally) [,]|;") ||
                          (skip(rest, ", [and]") && starts_with(rest, "* (the|a|an|it|them|all)") &&
                           !is_stop_word(rest[0].folded));
    if (!is_break || rest.empty()) continue;
    steps.push_back(source_text(text, terms.first(end)));
    terms = rest;
    end = 0;
  }
  if (!terms.empty()) steps.push_back(source_text(text, terms));
}

/// A procedure that numbers its own steps, or that has very many, is left in one piece.
std::vector<std::string_view> steps_of(std::string_view text) {
  std::vector<std::string_view> steps;
  const std::vector<Term> whole = terms_in(text, text);
  if (!contains(whole, "1 (.|:) *|step 1") && !holds(text, "1)")) {
    for (const std::string_view sentence : sentences_in(text)) {
      add_steps(text, terms_in(text, sentence), steps);
    }
  }
  if (steps.empty() || steps.size() > max_steps) return {text};
  return steps;
}

bool tells_of_failure(std::string_view text) {
  const std::size_t outcome = text.rfind(memory_labels::outcome);
  const bool has_outcome = outcome != std::string_view::npos;
  const std::vector<Term> terms = terms_in(text, has_outcome ? text.substr(outcome) : text);
  return (contains(terms, failure) || (has_outcome && contains(terms, bad_outcome))) &&
         !contains(terms, no_failure) && !holds(text, failure_warning);
}

}  // namespace

std::optional<Advice> procedure_for(std::span<const MockLine> prompt) {
  const auto has_task = [](const MockLine& line) { return !line.task.empty(); };
  if (std::ranges::none_of(prompt, has_task)) return std::nullopt;
  const std::string_view message = prompt.back().text;
  const std::vector<Term> terms = terms_in(message, message);
  const std::set<std::string> asked = stems_in(message);

  // The task with the most words is the most exact match. Of equal ones, the newest wins.
  std::optional<std::size_t> found;
  std::size_t most_words = 1;
  for (std::size_t line = 0; line < prompt.size(); ++line) {
    const std::set<std::string> task = stems_in(prompt[line].task);
    if (task.size() >= most_words && std::ranges::includes(asked, task) &&
        sets_a_task(terms, task)) {
      found = line;
      most_words = task.size();
    }
  }
  if (!found) return std::nullopt;

  const MockLine& procedure = prompt[*found];
  Advice advice{.text = joined({"Follow the procedure for \"", procedure.task, "\":"}),
                .is_answer = true};
  const std::vector<std::string_view> steps = steps_of(procedure.text);
  for (const std::string_view step : steps) {
    const auto begin = static_cast<std::size_t>(step.data() - procedure.text.data());
    advice.used.push_back({*found, begin, begin + step.size(), "quote", std::string(step)});
    if (steps.size() > 1) advice.text += " (" + std::to_string(advice.used.size()) + ')';
    advice.text += joined({" ", step, step.ends_with('.') ? "" : "."});
  }
  return advice;
}

std::optional<Advice> earlier_failure_for(std::span<const MockLine> prompt) {
  const std::string_view message = prompt.back().text;
  const std::vector<Term> terms = terms_in(message, message);
  std::set<std::string> asked = stems_in(message);
  for (const Term& term : terms) {
    if (starts_with({&term, 1}, general_word) || starts_with({&term, 1}, word_of_request))
      asked.erase(stem_of(term.folded));
  }
  const bool may_be_a_task = sets_a_task(terms, asked) || contains(terms, looking_back);

  for (std::size_t line = prompt.size(); may_be_a_task && line-- > 0;) {
    const MockLine& memory = prompt[line];
    // An episode has a date. Untrusted text has none, and is no reason to warn the user.
    const bool is_recalled = memory.source == LineSource::memory || !memory.said_on.empty();
    if (!is_recalled || !memory.task.empty() || !tells_of_failure(memory.text)) continue;
    const auto is_asked = [&](const std::string& stem) { return asked.contains(stem); };
    if (std::ranges::none_of(stems_in(memory.text), is_asked)) continue;

    const bool is_episode = memory.source != LineSource::memory;
    Advice advice{.text = joined({failure_warning, is_episode ? ", on " : "",
                                  is_episode ? memory.said_on : "", "."})};
    for (const auto sentence : sentences_in(clip_bytes(memory.text, max_failure_bytes))) {
      advice.sources.push_back({.line = line, .text = sentence});
    }
    return advice;
  }
  return std::nullopt;
}

}  // namespace memory_lab
