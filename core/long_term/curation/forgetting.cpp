#include "core/long_term/curation/forgetting.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "core/base/text/letters.hpp"
#include "core/base/text/utf8.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/store/keys.hpp"

namespace memory_lab {
namespace {

/// Whether the words stand in the text as whole words: "tea" is not in "teal".
bool holds_words(const std::string& text, const std::string& words) {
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

/// The memories to be forgotten, which grow as their echoes are found.
class Doomed {
 public:
  Doomed(const Records& store, const std::vector<const Memory*>& memories, const Instant& time)
      : store_(store), now_(store.rules().clock(time)) {
    for (const Memory* memory : memories) ids_.insert(memory->id);
    // Echoes are gathered first, so that forgetting all of a user's memories compares nothing.
    std::set<std::string> users;
    for (const Memory* memory : memories) users.insert(memory->scope.user_id);
    for (const std::string& user : users) {
      for (const Memory* echo : store.filed_under(echo_key(user))) {
        if (!ids_.contains(echo->id)) echoes_.push_back(echo);
      }
    }
    add_derived();
    for (const Memory* memory : memories) add_sources(*memory);
    for (const Memory* memory : memories) add_copies(*memory);
  }

  [[nodiscard]] const std::set<MemoryId>& ids() const { return ids_; }

 private:
  [[nodiscard]] bool is_history_of(const Memory& old, const Memory& memory) const {
    return same_owner(old.scope, memory.scope) && store_.rules().retirement(old, now_);
  }

  /// A memory is always stored after its sources, so one pass follows a whole chain.
  void add_derived() {
    const auto is_doomed = [&](MemoryId id) { return ids_.contains(id); };
    for (const Memory* echo : echoes_) {
      if (std::ranges::any_of(echo->details().derived_from, is_doomed)) ids_.insert(echo->id);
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

  void add_copies(const Memory& memory) {
    if (echoes_.empty()) return;
    const std::string words = plain_form(memory.text);
    for (const Memory* echo : echoes_) {
      if (is_history_of(*echo, memory) && holds_words(plain_form(echo->text), words)) {
        ids_.insert(echo->id);
      }
    }
    for (const Assertion& said : assertions_of(memory)) {
      // One that has expired is still filed as live.
      for (const Status filed : {Status::retired, Status::live}) {
        for (const Memory* old : store_.filed_under(slot_key(memory.scope, said.slot, filed))) {
          if (is_history_of(*old, memory) && is_among(said, assertions_of(*old)))
            ids_.insert(old->id);
        }
      }
    }
  }

  const Records& store_;
  Instant now_;
  std::set<MemoryId> ids_;
  std::vector<const Memory*> echoes_;
};

}  // namespace

std::size_t forget_with_echoes(Records& store, const std::vector<const Memory*>& memories,
                               const Instant& time) {
  const Doomed doomed(store, memories, time);
  for (const MemoryId id : doomed.ids()) store.apply(Forgotten{id}, time);
  return doomed.ids().size();
}

}  // namespace memory_lab
