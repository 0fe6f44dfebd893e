#include "core/long_term/store/keys.hpp"

#include <array>
#include <cstddef>

#include "core/base/spacing.hpp"
#include "core/base/text/unicode.hpp"
#include "core/long_term/facts/assertions.hpp"
#include "core/long_term/facts/habits.hpp"
#include "core/long_term/facts/slots.hpp"

namespace memory_lab {
namespace {

enum class Use : std::uint8_t { text, slot, topic, kind, habit, cap, echo };

/// Each byte in lower case, or 0 if it is a space or may end a sentence.
constexpr auto loose_bytes = [] {
  std::array<unsigned char, 256> bytes{};
  for (unsigned byte = '"'; byte < bytes.size(); ++byte) {
    bytes[byte] = static_cast<unsigned char>(byte >= 'A' && byte <= 'Z' ? byte | 0x20U : byte);
  }
  bytes['.'] = bytes['?'] = bytes[','] = bytes[';'] = 0;
  return bytes;
}();

/// FNV-1a.
class Hash {
 public:
  explicit Hash(Use use) { add_number(use); }

  Hash& add_number(auto number) {
    key_ = (key_ ^ static_cast<Key>(number)) * prime;
    return *this;
  }

  Hash& add(std::string_view text) {
    for (const char byte : text) add_number(static_cast<unsigned char>(byte));
    return add_number(0xFF);
  }

  Hash& add_owner(const Scope& scope) {
    add(scope.user_id).add(scope.agent_id);
    return scope.user_id.empty() ? add(scope.session_id) : *this;
  }

  /// Skips all that the plain form of ASCII text could differ in, without making a copy. Returns
  /// whether the text was ASCII. Every write comes here, so the loop has no call and no branch.
  bool add_loosely(std::string_view text) {
    const unsigned char* loose = loose_bytes.data();
    Key key = key_;
    unsigned seen = 0;
    for (const char *at = text.data(), *end = at + text.size(); at != end; ++at) {
      const unsigned byte = loose[static_cast<unsigned char>(*at)];
      seen |= byte;
      key = (key ^ byte) * (1 + (Key{byte != 0} * (prime - 1)));
    }
    key_ = key;
    return seen < 128;
  }

  [[nodiscard]] Key key() const { return key_; }

 private:
  static constexpr Key prime = 0x100000001B3U;

  Key key_ = 0xCBF29CE484222325U;
};

/// The bytes of the space or punctuation mark that ends the text, or 0.
std::size_t ending_size(std::string_view text) {
  constexpr auto endings =
      std::to_array<std::string_view>({" ", ".", "!", "?", ",", ";", "…", "。", "।", "؟"});
  for (const std::string_view ending : endings) {
    if (text.ends_with(ending)) return ending.size();
  }
  return 0;
}

}  // namespace

std::string plain_form(std::string_view text) {
  std::string plain = fold(one_line(text));
  while (const std::size_t size = ending_size(plain)) plain.resize(plain.size() - size);
  return plain;
}

Key text_key(const Memory& memory) {
  const Scope& scope = memory.scope;
  Hash hash(Use::text);
  hash.add_number(memory.kind).add(scope.user_id).add(scope.agent_id).add(scope.session_id);
  if (memory.kind == MemoryKind::episode) hash.add_number(memory.time.milliseconds());
  if (Hash quick = hash; quick.add_loosely(memory.text)) return quick.key();
  hash.add_loosely(plain_form(memory.text));
  return hash.key();
}

Key slot_key(const Scope& owner, std::string_view slot, Status status) {
  return Hash(Use::slot).add_owner(owner).add(slot).add_number(status).key();
}

Key topic_key(std::string_view user_id, std::string_view topic) {
  return Hash(Use::topic).add(user_id).add(topic).key();
}

Key kind_key(std::string_view user_id, MemoryKind kind) {
  return Hash(Use::kind).add(user_id).add_number(kind).key();
}

Key habit_key(const Memory& episode) {
  return Hash(Use::habit).add_owner(episode.scope).add(habit_in(episode.text)).key();
}

Key cap_key(const Memory& memory) {
  return Hash(Use::cap).add_owner(memory.scope).add_number(memory.kind).key();
}

Key echo_key(std::string_view user_id) { return Hash(Use::echo).add(user_id).key(); }

std::vector<Key> keys_of(const Memory& memory, const StoreRules& rules) {
  using enum MemoryKind;
  const std::string& user = memory.scope.user_id;
  const bool live = !memory.retired();
  std::vector<Key> keys;
  const bool may_expire = memory.details().expires || rules.expire_after_days.of(memory.kind) > 0;
  if (!live || may_expire || !memory.details().derived_from.empty()) keys.push_back(echo_key(user));
  for (const Assertion& assertion : assertions_of(memory)) {
    keys.push_back(slot_key(memory.scope, assertion.slot, live ? Status::live : Status::retired));
    keys.push_back(topic_key(user, topic_of(assertion.subject, assertion.attribute)));
  }
  if (!live) return keys;
  if (memory.kind == fact || memory.kind == procedure) keys.push_back(kind_key(user, memory.kind));
  if (memory.kind == episode && rules.consolidate_after > 0) keys.push_back(habit_key(memory));
  return keys;
}

}  // namespace memory_lab
