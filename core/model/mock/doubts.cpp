#include "core/model/mock/doubts.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/language/change_cues.hpp"
#include "core/language/rivalry.hpp"
#include "core/model/mock/line_cache.hpp"

namespace memory_lab {
namespace {

bool line_signals_change(const MockLine& line) {
  auto& known = cached_analysis(line).signals_change;
  if (!known) known = signals_change(terms_in(line.text, line.text));
  return *known;
}

/// Searches the passages after a place in the prompt, newest first, for one that signals a change
/// and passes the test.
template <typename Test>
std::optional<Passage> newest_change(std::span<const MockLine> prompt, const Knowledge& known,
                                     std::size_t after_line, const char* after, Test test) {
  // Recalled memories come in the order of their scores, so any of them may be the later one.
  const bool is_recalled = prompt[after_line].source == LineSource::memory;
  for (std::size_t line = prompt.size(); line-- > (is_recalled ? 0 : after_line);) {
    if (line < after_line && prompt[line].source != LineSource::memory) continue;
    const bool is_trusted =
        trust_rank(prompt[line].source) >= trust_rank(prompt[after_line].source);
    if (!is_trusted) continue;
    const auto [signals, is_new] = known.signals_change.try_emplace(line);
    if (is_new) signals->second = line_signals_change(prompt[line]);
    if (!signals->second) continue;
    for (const Passage& passage : passages_of(prompt, line, known.superseded)) {
      const bool is_later = line != after_line || passage.text.data() > after;
      if (is_later && !passage.addresses_user && test(passage.text)) return passage;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Passage> later_change(const Fact& fact, std::span<const MockLine> prompt,
                                    const Knowledge& known) {
  const KeyedStatement& statement = fact.statement;
  const auto change =
      newest_change(prompt, known, fact.line, &prompt[fact.line].text[statement.begin],
                    [&](std::string_view text) {
                      return may_change(text, statement) || may_correct_value(text, statement);
                    });
  if (change || statement.attribute == attributes::name) return change;
  // Even without a word such as "now", an unsure value for the same slot may be the new one.
  for (const Fact& hint : known.unsure) {
    if (hint.line <= fact.line || hint.statement.slot != statement.slot ||
        hint.statement.value_key == statement.value_key ||
        hint.statement.reach != Reach::whole_slot ||
        prompt[hint.line].source == LineSource::assistant) {
      continue;
    }
    const auto passage = passage_stating(hint, prompt, known.superseded);
    if (passage && !is_about_the_past(terms_in(passage->text, passage->text))) return passage;
  }
  return std::nullopt;
}

std::optional<Passage> later_change(const Passage& passage, const Stems& topic,
                                    std::span<const MockLine> prompt, const Knowledge& known) {
  return newest_change(prompt, known, passage.line, &passage.text.front(),
                       [&](std::string_view text) {
                         return text != passage.text && may_change(text, passage.text, topic);
                       });
}

}  // namespace memory_lab
