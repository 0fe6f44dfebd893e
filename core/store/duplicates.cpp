#include "core/store/duplicates.hpp"

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "core/spacing.hpp"
#include "core/text/unicode.hpp"

namespace memory_lab {
namespace {

/// The bytes of the space or punctuation mark that ends the text, or 0.
std::size_t ending_size(std::string_view text) {
  constexpr auto endings =
      std::to_array<std::string_view>({" ", ".", "!", "?", ",", ";", "…", "。", "।", "؟"});
  for (const std::string_view ending : endings) {
    if (text.ends_with(ending)) return ending.size();
  }
  return 0;
}

std::string plain_form(std::string_view text) {
  std::string plain = fold(one_line(text));
  while (const std::size_t size = ending_size(plain)) plain.resize(plain.size() - size);
  return plain;
}

std::size_t hash_of(const Memory& memory) {
  const Scope& scope = memory.scope;
  return std::hash<std::string>{}(plain_form(memory.text) + '\n' + scope.user_id + '\n' +
                                  scope.agent_id + '\n' + scope.session_id);
}

}  // namespace

void DuplicateIndex::add(const Memory& memory) { hashes_.emplace(hash_of(memory), memory.id); }

void DuplicateIndex::remove(const Memory& memory) { hashes_.erase({hash_of(memory), memory.id}); }

std::optional<MemoryId> DuplicateIndex::find(const Memory& memory,
                                             const StoreContents& store) const {
  const std::size_t hash = hash_of(memory);
  for (auto entry = hashes_.lower_bound({hash, MemoryId{}});
       entry != hashes_.end() && entry->first == hash; ++entry) {
    const Memory& other = store.memories.at(entry->second);
    if (other.scope == memory.scope && plain_form(other.text) == plain_form(memory.text)) {
      return other.id;
    }
  }
  return std::nullopt;
}

}  // namespace memory_lab
