#include "core/long_term/store/keys.hpp"

#include <array>
#include <cstddef>

#include "core/base/spacing.hpp"
#include "core/base/text/ascii.hpp"
#include "core/base/text/unicode.hpp"
#include "core/language/evidence.hpp"

#include "core/language/slots.hpp"
#include "core/long_term/facts/assertions.hpp"

namespace memory_lab {
namespace {

enum class KeyType : std::uint8_t {
  text,
  slot,
  topic,
  clue,
  kind,
  habit,
  cap,
  possible_copies,
  rated
};

/// Each byte in lower case, or 0 for a space or a mark that `normalized_text` may remove.
constexpr auto lower_case = [] {
  std::array<unsigned char, 256> bytes{};
  for (unsigned code = '!'; code < bytes.size(); ++code) {
    bytes[code] = static_cast<unsigned char>(ascii_lower(static_cast<char>(code)));
  }
  for (const char8_t mark : std::u8string_view(u8".!?,;")) bytes[mark] = 0;
  return bytes;
}();

/// The 64-bit FNV-1a hash. `std::hash` has only 32 bits in WebAssembly, which would often collide.
class Hash {
 public:
  explicit Hash(KeyType type) { add_number(type); }

  Hash& add_number(auto number) {
    key_ = (key_ ^ static_cast<Key>(number)) * prime;
    return *this;
  }

  Hash& add(std::string_view text) {
    for (const char byte : text) add_number(static_cast<unsigned char>(byte));
    return add_number(0xFF);  // This byte never occurs in UTF-8, so it separates two texts.
  }

  Hash& add_owner(const Scope& scope) {
    add(scope.user_id).add(scope.agent_id);
    return scope.user_id.empty() ? add(scope.session_id) : *this;
  }

  /// Adds the text in lower case, and skips every space and mark that `normalized_text` may remove.
  Hash& add_loosely(std::string_view text) {
    for (const char byte : text) {
      // A choice between two values needs no branch, which would be mispredicted at each space.
      const unsigned char lower = lower_case[static_cast<unsigned char>(byte)];
      key_ = (key_ ^ lower) * (lower == 0 ? 1 : prime);
    }
    return *this;
  }

  [[nodiscard]] Key key() const { return key_; }

 private:
  static constexpr Key prime = 0x100000001B3U;

  Key key_ = 0xCBF29CE484222325U;
};

/// Returns the size in bytes of the space or punctuation mark that ends the text, or 0.
std::size_t ending_size(std::string_view text) {
  constexpr auto endings =
      std::to_array<std::string_view>({" ", ".", "!", "?", ",", ";", "…", "。", "।", "؟"});
  for (const std::string_view ending : endings) {
    if (text.ends_with(ending)) return ending.size();
  }
  return 0;
}

}  // namespace

std::string normalized_text(std::string_view text) {
  std::string normalized = fold(one_line(text));
  while (const std::size_t size = ending_size(normalized))
    normalized.resize(normalized.size() - size);
  return normalized;
}

Key text_key(const Memory& memory) {
  const Scope& scope = memory.scope;
  Hash hash(KeyType::text);
  hash.add_number(memory.kind).add(scope.user_id).add(scope.agent_id).add(scope.session_id);
  hash.add(speaker_of(memory)).add(memory.details().outcome).add(memory.details().task);
  if (memory.kind == MemoryKind::episode) hash.add_number(memory.time.milliseconds());
  // ASCII text gets the same key without being normalized, which saves two copies of it.
  if (ascii_prefix(memory.text).size() == memory.text.size())
    return hash.add_loosely(memory.text).key();
  return hash.add_loosely(normalized_text(memory.text)).key();
}

Key slot_key(const Scope& owner, std::string_view slot, Status status) {
  return Hash(KeyType::slot).add_owner(owner).add(slot).add_number(status).key();
}

Key topic_key(std::string_view user_id, std::string_view topic) {
  return Hash(KeyType::topic).add(user_id).add(topic).key();
}

Key clue_key(std::string_view user_id, std::string_view clue) {
  return Hash(KeyType::clue).add(user_id).add(clue).key();
}

Key kind_key(std::string_view user_id, MemoryKind kind) {
  return Hash(KeyType::kind).add(user_id).add_number(kind).key();
}

Key cap_key(const Memory& memory) {
  return Hash(KeyType::cap).add_owner(memory.scope).add_number(memory.kind).key();
}

Key possible_copies_key(std::string_view user_id) {
  return Hash(KeyType::possible_copies).add(user_id).key();
}

Key rated_out_of_ten_key(std::string_view user_id) {
  return Hash(KeyType::rated).add(user_id).key();
}

std::vector<Key> keys_of(const Memory& memory, const StoreRules& rules) {
  using enum MemoryKind;
  const std::string& user = memory.scope.user_id;
  const bool live = !memory.retired();
  std::vector<Key> keys;
  const bool may_expire = memory.details().expires || rules.expire_after_days.of(memory.kind) > 0;
  const Details& details = memory.details();
  if (!live || may_expire || !details.derived_from.empty() || !details.outcome.empty())
    keys.push_back(possible_copies_key(user));
  if (memory.importance > 1) keys.push_back(rated_out_of_ten_key(user));
  for (const Assertion& assertion : assertions_of(memory)) {
    keys.push_back(slot_key(memory.scope, assertion.slot, live ? Status::live : Status::retired));
    keys.push_back(topic_key(user, topic_of(assertion.subject, assertion.attribute)));
  }
  if (!live) return keys;
  keys.push_back(text_key(memory));
  if (memory.kind == fact && memory.speaker == the_user) {
    for (const std::string& clue : clues_in(terms_in(memory.text, memory.text)))
      keys.push_back(clue_key(user, clue));
  }
  if (memory.kind == fact || memory.kind == procedure) keys.push_back(kind_key(user, memory.kind));
  return keys;
}

}  // namespace memory_lab
