#include "core/short_term/cue_index.hpp"

#include <algorithm>
#include <string>

#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

/// How many different cues a text holds, as whole words in any letter case.
std::size_t cues_in(std::string_view text) {
  const std::string words = spaced_words(text);
  return static_cast<std::size_t>(std::ranges::count_if(
      importance_cues, [&](std::string_view cue) { return words.find(cue) != std::string::npos; }));
}

}  // namespace

void CueIndex::update(std::span<const Turn> turns) {
  for (; turns_read_ < turns.size(); ++turns_read_) {
    const Message& message = turns[turns_read_].message;
    if (message.role != Role::system) turns_.at(cues_in(message.content)).push_back(turns_read_);
  }
}

}  // namespace memory_lab
