#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/language/superseding.hpp"
#include "core/model/mock/mock_model.hpp"

namespace memory_lab {

struct LineWords {
  std::vector<std::string> stems;
  /// The line has an "it" or a "she", which may stand for something in an earlier line.
  bool has_pronoun = false;
};

/// What has been worked out from one line of a prompt. Each part is filled in when first needed.
struct LineReading {
  std::optional<std::vector<KeyedStatement>> statements;
  std::optional<LineWords> words;
};

/// One prompt is mostly the last one again, so readings are kept by their text, up to a bound.
/// That changes no reply. The result lasts until the next call.
LineReading& reading_of(const MockLine& line);

}  // namespace memory_lab
