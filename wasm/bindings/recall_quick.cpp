#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/store/long_term_memory.hpp"
#include "wasm/bindings/boundary.hpp"

// Filling a store is many small calls, and JSON would cost more than the indexing. The usual call
// comes as fields in a buffer instead, each ended by a zero byte.

namespace memory_lab::bindings {
namespace {

std::array<char, 8192>& buffer() {
  static std::array<char, 8192> bytes;
  return bytes;
}

emscripten::val buffer_view() {
  return emscripten::val(emscripten::typed_memory_view(buffer().size(), buffer().data()));
}

/// The id's number, or 0 to have the call made the long way, which will say what is wrong.
std::size_t remember(LongTermMemory& store, bool is_episode) try {
  auto field = [at = buffer().data()]() mutable {
    const std::string_view text(at);
    at += text.size() + 1;
    return text;
  };
  const std::optional<Instant> now = Instant::parse(field());
  const std::string_view given_time = field();
  if (!now) return 0;
  std::optional<Instant> time =
      given_time.empty() ? store.rules().clock(*now) : Instant::parse(given_time);
  if (!time) return 0;

  Memory memory{.kind = is_episode ? MemoryKind::episode : MemoryKind::note,
                .time = *std::move(time)};
  for (std::string* text : {&memory.text, &memory.speaker, &memory.scope.user_id,
                            &memory.scope.agent_id, &memory.scope.session_id}) {
    *text = field();
  }
  return store.remember(std::move(memory), *now).number;
} catch (...) {
  return 0;
}

}  // namespace

EMSCRIPTEN_BINDINGS(quick_remember) {
  emscripten::function("quickBuffer", &buffer_view);
  emscripten::function("quickRemember", &remember);
}

}  // namespace memory_lab::bindings
