#include "core/long_term/curation/forgetting.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text/letters.hpp"
#include "core/base/text/pieces.hpp"
#include "core/base/text/utf8.hpp"
#include "core/long_term/curation/copy_candidates.hpp"
#include "core/long_term/curation/propositions.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

using Memories = std::vector<const Memory*>;

/// Whether the text contains these as whole words. "tea" is not in "teal".
bool contains_words(const std::string& text, const std::string& words) {
  const auto splits_word = [&](std::size_t at) {
    return at > 0 && kind_at(text, at) == CharacterKind::letter &&
           kind_at(text, clip_bytes(text, at - 1).size()) == CharacterKind::letter;
  };
  if (words.empty()) return false;
  for (auto at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) {
    if (!splits_word(at) && !splits_word(at + words.size())) return true;
  }
  return false;
}

/// Whether `other` repeats a proposition of `memory`. Words that nobody understood are weak
/// evidence, so they must be quoted.
bool repeats(const Memory& other, const Proposition& proposition, const Memory& memory) {
  if (proposition.assertion || is_reply(other)) return proposition.is_in(other);
  // "Ran 5 km" on another day is another event.
  if (memory.kind == MemoryKind::episode && memory.speaker.empty()) return false;
  if (!proposition.value.empty()) return proposition.is_in(other);
  const std::string text = normalized_text(other.text);
  const std::string words = normalized_text(proposition.words);
  return proposition.stems.size() > 2 ? contains_words(text, words) : text == words;
}

std::string_view flag(bool is_set) { return is_set ? "+" : "-"; }

/// Finds every memory that must be deleted together with the given ones.
class DeletionCascade {
 public:
  DeletionCascade(const Records& store, std::span<const Memory* const> memories,
                  const Instant& time)
      : store_(store), now_(store.rules().clock(time)) {
    for (const Memory* memory : memories) {
      ids_.insert(memory->id);
      users_.insert(memory->scope.user_id);
    }
    for (const Memory* memory : memories) add_derived(memory->id);
    for (const Memory* memory : memories) add_sources(*memory);
    for (const Memory* memory : memories) {
      if (is_new_search(*memory, {memory->text})) add_history(*memory);
      for (const Proposition& said : propositions_of(*memory)) {
        const Assertion claim = said.assertion.value_or(Assertion{});
        if (is_new_search(*memory, {said.words, claim.slot, claim.value, flag(claim.negated)})) {
          add_repeats(said, *memory);
        }
      }
    }
  }

  [[nodiscard]] const std::set<MemoryId>& ids() const { return ids_; }

 private:
  [[nodiscard]] bool is_live(const Memory& memory) const {
    return !store_.rules().retirement(memory, now_);
  }

  /// A copy never takes its original with it. So clearing out replies, history or untrusted text
  /// leaves what the user has said.
  [[nodiscard]] bool may_take(const Memory& memory, const Memory& other) const {
    if (is_reply(other)) return true;
    if (speaker_of(other) != speaker_of(memory)) return false;
    if (!is_live(other)) return true;
    return (memory.trusted() || !other.trusted()) &&
           (is_live(memory) || other.kind == MemoryKind::episode);
  }

  /// Memories of the same standing that say the same have the same copies, so one search is enough.
  bool is_new_search(const Memory& memory, std::initializer_list<std::string_view> wanted) {
    const Scope& scope = memory.scope;
    std::string search;
    const auto add = [&](std::initializer_list<std::string_view> fields) {
      // The byte 0xFF never occurs in UTF-8, so it separates two texts.
      for (const std::string_view field : fields) search += joined({field, "\xFF"});
    };
    add({scope.user_id, scope.agent_id,
         scope.user_id.empty() ? scope.session_id : std::string_view(), memory.speaker,
         flag(memory.kind == MemoryKind::episode), flag(is_live(memory)), flag(memory.trusted())});
    add(wanted);
    return searches_.insert(search).second;
  }

  /// Those of the candidates that are the owner's, and are not yet to be deleted.
  [[nodiscard]] Memories remaining(const std::set<MemoryId>& candidates, const Scope& owner) const {
    Memories found;
    for (const MemoryId id : candidates) {
      const Memory* other = store_.find(id);
      if (!ids_.contains(id) && same_owner(other->scope, owner)) found.push_back(other);
    }
    return found;
  }

  void add_derived(MemoryId source) {
    std::vector<MemoryId> waiting{source};
    while (!waiting.empty()) {
      const MemoryId next = waiting.back();
      waiting.pop_back();
      for (const MemoryId id : store_.curation_index().derived_from(next)) {
        if (users_.contains(store_.find(id)->scope.user_id) && ids_.insert(id).second) {
          waiting.push_back(id);
        }
      }
    }
  }

  void add_sources(const Memory& memory) {
    std::vector<const Memory*> waiting{&memory};
    while (!waiting.empty()) {
      const Memory* next = waiting.back();
      waiting.pop_back();
      for (const MemoryId id : next->details().derived_from) {
        const Memory* source = store_.find(id);
        if (source && same_owner(source->scope, memory.scope) && ids_.insert(id).second) {
          waiting.push_back(source);
        }
      }
    }
  }

  void add_history(const Memory& memory) {
    const std::string words = normalized_text(memory.text);
    const Scope& owner = memory.scope;
    for (const Memory* other :
         remaining(candidates_.with_stems(stems_in(memory.text), owner), owner)) {
      if (!is_live(*other) && contains_words(normalized_text(other->text), words)) {
        ids_.insert(other->id);
      }
    }
  }

  void add_repeats(const Proposition& said, const Memory& memory) {
    const Scope& owner = memory.scope;
    for (const Memory* other : remaining(candidates_.saying(said, owner), owner)) {
      if (may_take(memory, *other) && repeats(*other, said, memory)) ids_.insert(other->id);
    }
    if (said.value.empty() || remaining(candidates_.replies_with_value(said, owner), owner).empty())
      return;
    add_bare_answers(said, remaining(candidates_.with_stems(said.value, owner), owner));
  }

  /// A reply such as "It is 4417" has only the value. It stays if it may have taken that value from
  /// a memory that stays: the message that it answers, or one with which it shares another word.
  void add_bare_answers(const Proposition& said, const Memories& others) {
    const Proposition value{.stems = said.value};
    Memories replies;
    std::set<MemoryId> sources;
    Stems other_topics;
    for (const Memory* other : others) {
      if (!value.is_in(*other)) continue;
      if (is_reply(*other)) {
        replies.push_back(other);
      } else {
        sources.insert(other->id);
        other_topics.merge(stems_in(other->text));
      }
    }
    const auto is_other_topic = [&](const std::string& stem) {
      return other_topics.contains(stem) && !said.stems.contains(stem);
    };
    for (const Memory* reply : replies) {
      if (!sources.contains(store_.index().turn_before(reply->id)) &&
          std::ranges::none_of(stems_in(reply->text), is_other_topic)) {
        ids_.insert(reply->id);
      }
    }
  }

  const Records& store_;
  Instant now_;
  std::set<MemoryId> ids_;
  std::set<std::string> users_;
  std::set<std::string> searches_;
  CopyCandidates candidates_{store_, users_, ids_};
};

}  // namespace

std::set<MemoryId> with_copies(const Records& store, std::span<const Memory* const> memories,
                               const Instant& time) {
  return DeletionCascade(store, memories, time).ids();
}

}  // namespace memory_lab
