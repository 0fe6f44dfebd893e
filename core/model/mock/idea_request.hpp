#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/model/mock/ideas.hpp"

namespace memory_lab {

/// A message that asks for a suggestion, such as "What should I cook for my sister?".
struct IdeaRequest {
  IdeaKind kind = IdeaKind::meal;
  /// The words that ask, up to the end of their sentence. This is a view into the message.
  std::string_view words;
  /// Whom it is for, case-folded, as in "sister" or "tom". It is empty if nobody else is named.
  std::string person;
  /// It is for "her", "him" or "them", and so for whoever was mentioned last.
  bool is_for_last_person = false;
};

std::optional<IdeaRequest> idea_request_in(std::string_view message);

}  // namespace memory_lab
