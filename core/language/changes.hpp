#pragma once

#include <string>
#include <vector>

#include "core/language/claims.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {

/// A statement that an event makes about the present, and the terms at which its value starts.
struct Change {
  Claim claim;
  Terms value;
};

/// Reads the words after a subject as an event that changes or ends a value, such as "changed my
/// code to 12", "quit my job" or "don't live there any more". The result is empty for other words.
std::vector<Change> changes_at(const std::string& subject, Terms rest);

}  // namespace memory_lab
