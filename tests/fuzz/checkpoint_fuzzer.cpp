// Any bytes must give a whole state or a clear Error. Run it with `npm run fuzz`.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "core/agent/checkpoint/checkpoint.hpp"
#include "core/agent/exchange/exchange.hpp"
#include "core/agent/journal/journal_text.hpp"
#include "core/agent/state/state.hpp"
#include "core/base/text/utf8.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

/// Only `Error` is caught: any other exception is a fault, and stops the fuzzer.
template <class Contents>
std::optional<Contents> load_or_refuse(Contents (*load)(std::string_view), std::string_view text) {
  try {
    return load(text);
  } catch (const Error& error) {
    const std::string_view sentence = error.what();
    require(!sentence.empty() && is_valid_utf8(sentence) && is_valid_utf8(error.field()));
    return std::nullopt;
  }
}

/// A whole state saves, loads again to the same bytes, and can hold an exchange.
void check_whole(const State& state) {
  const std::string saved = save_checkpoint(state.snapshot());
  require(save_checkpoint(load_checkpoint(saved)) == saved);
  try {
    Exchange(state, state.settings(), "What is my name?").finish_with_mock();
  } catch (const Error& error) {
    // System turns may fill the budget, which is a state that a student can reach too.
    require(error.code() == ErrorCode::over_budget);
  }
}

void read_every_way(std::string_view text) {
  if (const auto snapshot = load_or_refuse(load_checkpoint, text)) {
    check_whole(State::restore(*snapshot));
  }
  if (const auto store = load_or_refuse(load_store, text)) {
    const std::string saved = save_store(*store);
    require(save_store(load_store(saved)) == saved);
  }
  if (const auto replay = load_or_refuse(load_journal, text)) {
    check_whole(replay->state);
    const std::string saved = save_journal(replay->journal);
    require(save_journal(load_journal(saved).journal) == saved);
  }
}

}  // namespace
}  // namespace memory_lab

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  memory_lab::read_every_way(std::string(data, data + size));
  return 0;
}
