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

/// Finds every memory that must be deleted together with the given ones.
class DeletionCascade {
 public:
  DeletionCascade(const Records& store, const std::vector<const Memory*>& memories,
                  const Instant& time)
      : store_(store), now_(store.rules().clock(time)) {
    for (const Memory* memory : memories) ids_.insert(memory->id);
    // Possible copies are collected first. If all of a user's memories are being deleted, there are
    // none, and no text needs to be compared.
    std::set<std::string> users;
    for (const Memory* memory : memories) users.insert(memory->scope.user_id);
    for (const std::string& user : users) {
      for (const Memory* other : store.find_all(possible_copies_key(user))) {
        if (!ids_.contains(other->id)) possible_copies_.push_back(other);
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
    const auto is_deleted = [&](MemoryId id) { return ids_.contains(id); };
    for (const Memory* other : possible_copies_) {
      if (std::ranges::any_of(other->details().derived_from, is_deleted)) ids_.insert(other->id);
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
    if (possible_copies_.empty()) return;
    const std::string words = normalized_text(memory.text);
    for (const Memory* other : possible_copies_) {
      if (is_history_of(*other, memory) && contains_words(normalized_text(other->text), words)) {
        ids_.insert(other->id);
      }
    }
    for (const Assertion& said : assertions_of(memory)) {
      // A memory that has expired is still indexed as live.
      for (const Status status : {Status::retired, Status::live}) {
        for (const Memory* old : store_.find_all(slot_key(memory.scope, said.slot, status))) {
          if (is_history_of(*old, memory) && is_among(said, assertions_of(*old)))
            ids_.insert(old->id);
        }
      }
    }
  }

  const Records& store_;
  Instant now_;
  std::set<MemoryId> ids_;
  std::vector<const Memory*> possible_copies_;
};

}  // namespace

std::size_t forget_with_copies(Records& store, const std::vector<const Memory*>& memories,
                               const Instant& time) {
  const DeletionCascade cascade(store, memories, time);
  for (const MemoryId id : cascade.ids()) store.apply(Forgotten{id}, time);
  return cascade.ids().size();
}

}  // namespace memory_lab
