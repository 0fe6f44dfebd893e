#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/long_term/long_term_memory.hpp"
#include "core/long_term/recall/ranking.hpp"
#include "wasm/bindings/boundary.hpp"

// For a plain `remember` or `recall`, JSON would cost more than the work. Such a call comes as
// fields in a buffer instead. One that is declined is made the long way, which says what is wrong.

namespace memory_lab::bindings {
namespace {

/// A hit as JavaScript reads it, through a Float64Array.
struct HitRow {
  double id = 0;
  double score = 0;
  double trusted = 0;
  /// Where its text lies in the core's memory, and its length in bytes.
  double text = 0;
  double text_size = 0;
};

struct Buffers {
  std::array<char, 8192> fields{};
  std::array<HitRow, 100> hits{};
};

Buffers& buffers() {
  static Buffers shared;
  return shared;
}

std::size_t address_of(const void* place) {
  return reinterpret_cast<std::size_t>(place);  // NOLINT(*-reinterpret-cast)
}

emscripten::val fields_view() {
  auto& fields = buffers().fields;
  return emscripten::val(emscripten::typed_memory_view(fields.size(), fields.data()));
}

std::size_t hits_address() { return address_of(buffers().hits.data()); }

/// Reads `size` bytes of fields in turn. A zero byte ends each but the last, which is the text.
class Fields {
 public:
  explicit Fields(std::size_t size)
      : rest_(buffers().fields.data(), std::min(size, buffers().fields.size())) {}

  std::string_view next() {
    const std::string_view field = rest_.substr(0, rest_.find('\0'));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    return field;
  }

  /// Thousands of calls bring the same one.
  std::optional<Instant> next_host_time() {
    static std::optional<Instant> last;
    const std::string_view text = next();
    if (!last || text_of(*last) != text) last = Instant::parse(text);
    return last;
  }

  [[nodiscard]] std::string_view text() const { return rest_; }

 private:
  std::string_view rest_;
};

/// The id's number, or 0 to decline. A refused write has changed nothing, so may be tried again.
std::size_t remember(LongTermMemory& store, std::size_t size, bool is_episode) try {
  Fields fields(size);
  const std::optional<Instant> now = fields.next_host_time();
  const std::string_view given_time = fields.next();
  if (!now) return 0;
  const std::optional<Instant> time =
      given_time.empty() ? store.rules().clock(*now) : Instant::parse(given_time);
  if (!time) return 0;

  Memory memory{.kind = is_episode ? MemoryKind::episode : MemoryKind::note, .time = *time};
  for (std::string* name :
       {&memory.speaker, &memory.scope.user_id, &memory.scope.agent_id, &memory.scope.session_id}) {
    if (const std::string_view field = fields.next(); !field.empty()) *name = std::string(field);
  }
  memory.text = std::string(fields.text());
  return store.write(std::move(memory), *now).front().id.number;
} catch (...) {
  return 0;
}

/// The number of hits, or -1 to decline. A `k` of 0 or an empty field stands for the default.
int recall(const LongTermMemory& store, std::size_t size, std::size_t k) try {
  Fields fields(size);
  const std::optional<Instant> now = fields.next_host_time();
  if (!now || k > buffers().hits.size()) return -1;

  RecallOptions options{.time = *now};
  if (k > 0) options.search.k = k;
  if (const std::string_view name = fields.next(); !name.empty()) {
    const auto methods = names_of(RecallMethod{});
    const auto place = std::ranges::find(methods, name) - methods.begin();
    if (place == std::ssize(methods)) return -1;
    options.search.method = static_cast<RecallMethod>(place);
  }
  for (auto* id : {&options.scope.user_id, &options.scope.agent_id, &options.scope.session_id}) {
    if (const std::string_view field = fields.next(); !field.empty()) *id = std::string(field);
  }
  std::size_t count = 0;
  for (const Ranked& hit : find_best(store, fields.text(), options).best) {
    const Memory& memory = *store.find(hit.id);
    buffers().hits.at(count++) = {.id = static_cast<double>(hit.id.number),
                                  .score = hit.score,
                                  .trusted = memory.trusted() ? 1.0 : 0.0,
                                  .text = static_cast<double>(address_of(memory.text.data())),
                                  .text_size = static_cast<double>(memory.text.size())};
  }
  return static_cast<int>(count);
} catch (...) {
  return -1;
}

}  // namespace

EMSCRIPTEN_BINDINGS(quick) {
  emscripten::function("quickFields", &fields_view);
  emscripten::function("quickHitsAddress", &hits_address);
  emscripten::function("quickRemember", &remember);
  emscripten::function("quickRecall", &recall);
}

}  // namespace memory_lab::bindings
