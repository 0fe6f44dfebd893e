#pragma once

#include <optional>
#include <span>

#include "core/language/key_words.hpp"
#include "core/model/mock/knowledge.hpp"
#include "core/model/mock/quotations.hpp"

// The reader misses some changes, such as "the exam got pushed back a week". The mock cannot work
// out the new value from them, but it can notice them. It then quotes both sentences and asserts
// neither.

namespace memory_lab {

/// Returns the newest later passage that may have changed the fact.
std::optional<Passage> later_change(const Fact& fact, std::span<const MockLine> prompt,
                                    const Knowledge& known);

/// Returns the newest later passage that may have changed what this one says about the topic.
std::optional<Passage> later_change(const Passage& passage, const Stems& topic,
                                    std::span<const MockLine> prompt, const Knowledge& known);

}  // namespace memory_lab
