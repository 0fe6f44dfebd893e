#include "core/short_term/summary/summary_turns.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/base/text/tokens.hpp"
#include "core/base/text/utf8.hpp"
#include "core/model/prompt_text/summary_text.hpp"
#include "core/short_term/summary/extract.hpp"

namespace memory_lab {
namespace {

std::size_t saturating_sub(std::size_t amount, std::size_t taken) {
  return amount - std::min(amount, taken);
}

/// The room in characters, without the summary's label.
std::size_t characters_of(const SummaryInput& input) {
  return saturating_sub(characters_in(input.room), summary_label.size());
}

struct Draft {
  std::vector<Quotation> key_facts;
  /// A model's part of the summary, after a line break.
  std::string written;
  std::vector<Quotation> quotations;
};

/// Selects the key facts and the summary together, so that neither takes room that the other would
/// use better.
Draft offline_draft(const SummaryInput& input) {
  const std::size_t characters = characters_of(input);
  const std::size_t second_label = key_facts_label.size() + speaker_label(Role::assistant).size();
  Draft draft{.quotations = extract(input.sentences, 0, input.to, characters, input.to)};
  const auto is_key_fact = [&](const Quotation& quotation) {
    return quotation.is_key_fact && quotation.turn < input.key_facts_to;
  };
  if (std::ranges::none_of(draft.quotations, is_key_fact)) return draft;

  // Splitting after the last key fact keeps all the sentences in their original order.
  std::vector<Quotation> all =
      extract(input.sentences, 0, input.to, saturating_sub(characters, second_label), input.to);
  auto rest = std::find_if(all.rbegin(), all.rend(), is_key_fact).base();
  if (rest == all.begin()) return draft;
  // A list, or a statement and its correction, is not divided between the two parts.
  std::size_t tied_until = 0;
  for (auto next = all.begin(); next != all.end() && (next < rest || next->turn <= tied_until);
       ++next) {
    tied_until = std::max(tied_until, next->tied_until);
    rest = std::max(rest, next + 1);
  }
  return {.key_facts = {all.begin(), rest}, .quotations = {rest, all.end()}};
}

std::size_t room_for_model(const SummaryInput& input) {
  const std::size_t characters = saturating_sub(characters_of(input), 1);
  return input.key_facts_to > 0 ? characters / 2 : characters;
}

std::vector<Quotation> key_facts_of(const SummaryInput& input, std::size_t from, std::size_t to,
                                    std::size_t characters) {
  std::vector<Quotation> facts = extract(input.sentences, from, to, characters, input.to);
  std::erase_if(facts, [](const Quotation& quotation) { return !quotation.is_key_fact; });
  return facts;
}

/// A model's summary, followed by facts from the turns that it has not yet seen. The key facts do
/// not depend on its text, so they can be chosen before it is written.
Draft draft_around(const ModelSummary& summary, const SummaryInput& input) {
  const std::size_t room = room_for_model(input);
  const std::size_t covers = std::min(summary.covers, input.to);
  const std::size_t spare =
      std::max(saturating_sub(room, count_characters(summary.text)), room / 3);
  Draft draft{.key_facts = key_facts_of(
                  input, 0, std::min(input.key_facts_to, covers),
                  saturating_sub(characters_of(input), 1 + room + key_facts_label.size())),
              .quotations = key_facts_of(input, covers, input.to, spare)};
  const std::string text = shortened(
      summary.text, saturating_sub(room, count_characters(transcript_of(draft.quotations))));
  if (!text.empty()) draft.written = '\n' + text;
  return draft;
}

}  // namespace

void insert_summary(Window& window, const SummaryInput& input) {
  const Draft draft = input.written ? draft_around(*input.written, input) : offline_draft(input);

  std::vector<WindowTurn> turns;
  const auto add = [&](std::string_view label, const std::string& body) {
    if (body.empty()) return;
    std::string text = std::string(label) + body;
    const Tokens tokens = estimate_tokens(text);
    turns.push_back({.turn = {{.role = Role::system, .content = std::move(text)}, tokens}});
  };
  add(key_facts_label, transcript_of(draft.key_facts));
  add(summary_label, draft.written + transcript_of(draft.quotations));
  if (turns.empty()) return;

  SummaryReport report{
      .covers = input.to, .room = input.room, .room_for_model = room_for_model(input)};
  if (!draft.written.empty()) report.model = input.written->model;
  for (const auto* quotations : {&draft.key_facts, &draft.quotations}) {
    for (const Quotation& quotation : *quotations) {
      if (report.quoted.empty() || report.quoted.back() != quotation.turn) {
        report.quoted.push_back(quotation.turn);
      }
    }
  }
  insert_summary(window, turns, std::move(report));
}

}  // namespace memory_lab
