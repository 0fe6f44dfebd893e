#include "core/long_term/policies/writing/message_effects.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/base/text/pieces.hpp"
#include "core/language/amendments.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/rivalry.hpp"
#include "core/language/voice.hpp"
#include "core/long_term/facts/rewording.hpp"
#include "core/long_term/policies/writing/extraction.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_change_bytes = 200;

void add_missing(const std::vector<Memory>& memories, const std::vector<Memory>& others,
                 std::vector<Memory>& missing) {
  for (const Memory& memory : memories) {
    if (std::ranges::count(others, memory.text, &Memory::text) == 0) missing.push_back(memory);
  }
}

bool tells_of_change(std::string_view text) { return signals_change(terms_in(text, text)); }

/// Extraction drops "now" from "now I prefer sushi", and drops all of "I don't like it". If such a
/// message may change what was just said, the two are stored together, so that both are recalled.
std::vector<Memory> extract_with_change(const std::string& message,
                                        std::span<const std::string> earlier) {
  std::vector<Memory> memories = extract(message);
  const auto keeps_change = [](const Memory& memory) { return tells_of_change(memory.text); };
  if (earlier.empty() || message.size() > max_change_bytes || !tells_of_change(message) ||
      own_sentences(message).size() != 1 || !asserts_anything(message) ||
      std::ranges::any_of(memories, keeps_change)) {
    return memories;
  }
  const std::vector<Statement> stated = statements_in(message);
  for (const Memory& old : extract(revised({earlier.begin(), earlier.end()}).back())) {
    const auto is_in_doubt = [&](const Statement& one) {
      const auto replaces = [&](const Statement& newer) { return supersedes(newer, one); };
      return may_change(message, one) && std::ranges::none_of(stated, replaces);
    };
    if (std::ranges::any_of(statements_in(old.text), is_in_doubt))
      memories.push_back(
          {.text = as_sentence(joined({without_closing_marks(old.text), " — ", message})),
           .kind = MemoryKind::fact});
  }
  return memories;
}

}  // namespace

MessageEffects effects_of(const std::string& message, std::span<const std::string> earlier) {
  if (!may_revise(message))
    return {.text = message, .added = extract_with_change(message, earlier)};
  const std::vector<std::string> before = revised({earlier.begin(), earlier.end()});
  std::vector<std::string> after = before;
  after.push_back(message);
  MessageEffects effects{.revision = revise(after), .text = after.back()};
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (after[at] == before[at]) continue;
    effects.edited.push_back(earlier[at]);
    const std::vector<Memory> old_memories = extract(before[at]);
    const std::vector<Memory> new_memories = extract(after[at]);
    add_missing(new_memories, old_memories, effects.added);
    // A correction that could not be placed is stored beside the old value, which stays.
    if (effects.revision.correction == Correction::not_placed) continue;
    add_missing(old_memories, new_memories, effects.gone);
  }
  for (Memory& memory : extract(effects.text)) effects.added.push_back(std::move(memory));
  return effects;
}

}  // namespace memory_lab
