#include "core/experiments/compare/probes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "core/agent/exchange/mock_request.hpp"
#include "core/base/text/sentences.hpp"
#include "core/language/patterns.hpp"
#include "core/language/statements.hpp"
#include "core/short_term/summary/specificity.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_generated_probes = 20;
constexpr std::size_t max_sentence_bytes = 300;

constexpr auto questions = std::to_array<std::pair<std::string_view, std::string_view>>({
    {attributes::name, "What is my name?"},
    {attributes::likes, "What do I like?"},
    {attributes::dislikes, "What do I dislike?"},
    {attributes::home, "Where do I live?"},
    {attributes::work, "What is my job?"},
    {attributes::diet, "What is my diet?"},
    {attributes::allergy, "What am I allergic to?"},
    {attributes::age, "How old am I?"},
    {attributes::origin, "Where am I from?"},
    {attributes::studies, "What do I study?"},
});

/// Turns a sentence such as "The locker code is 4417." into "What is the locker code?".
std::optional<Probe> probe_from_description(std::string_view sentence) {
  const std::vector<Term> all = terms_in(sentence, sentence);
  Terms value = all;
  const std::size_t verb = position_of(value, "is|are");
  if (!starts_with(value, "my|our|the") || verb < 2 || verb > 5 || verb == all.size()) return {};

  const Terms subject = value.first(verb);
  value = value.subspan(verb + 1);
  const bool is_name = skip(value, "called|named");
  skip_last(value, ".|!");
  if (value.empty()) return {};
  return Probe{"What " + all[verb].folded + ' ' + all[0].folded + ' ' +
                   std::string(source_text(sentence, subject.subspan(1))) +
                   (is_name ? " called?" : "?"),
               std::string(source_text(sentence, value))};
}

std::optional<Probe> about_user(std::string_view sentence) {
  for (const Statement& statement : statements_in(sentence)) {
    if (!statement.subject.empty() || statement.negated) continue;
    for (const auto& [attribute, question] : questions) {
      if (attribute == statement.attribute) return Probe{std::string(question), statement.value};
    }
  }
  return {};
}

/// Makes a question that the sentence answers, if the sentence has a suitable form.
std::optional<Probe> probe_for(std::string_view sentence) {
  if (sentence.size() > max_sentence_bytes) return {};
  std::optional<Probe> probe = about_user(sentence);
  if (!probe) probe = probe_from_description(without_asides(sentence));
  if (!probe) return {};
  // If the mock cannot answer from the sentence itself, the question would test the mock and not
  // the memory.
  const ModelRequest request{
      .messages = {{.content = std::string(sentence)}, {.content = probe->question}}};
  return gives_answer(ask_mock(request), probe->answer) ? probe : std::nullopt;
}

}  // namespace

std::vector<Probe> probes_for(const std::vector<Message>& turns) {
  std::vector<Probe> all;
  for (const Message& turn : turns) {
    if (turn.role != Role::user) continue;
    for (const std::string_view sentence : sentences_in(turn.content)) {
      std::optional<Probe> probe = probe_for(sentence);
      if (!probe) continue;
      const auto earlier = std::ranges::find(all, probe->question, &Probe::question);
      if (earlier != all.end()) {
        earlier->answer = probe->answer;
      } else if (all.size() < max_trial_turns) {
        all.push_back(*std::move(probe));
      }
    }
  }
  std::vector<Probe> spread(std::min(all.size(), max_generated_probes));
  for (std::size_t place = 0; place < spread.size(); ++place) {
    spread[place] = all[place * all.size() / spread.size()];
  }
  return spread;
}

}  // namespace memory_lab
