#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/entries.hpp"
#include "core/language/opt_outs.hpp"

namespace memory_lab {

/// What the user's last message means for the mock's files.
struct NoteChanges {
  std::vector<Entry> notes;
  /// These notes came from an earlier message that has now been corrected or withdrawn.
  std::vector<Entry> gone;
  std::vector<OptOut> opt_outs;

  /// Whether something may have to be removed from this file.
  [[nodiscard]] bool may_remove_from(std::string_view path) const;

  /// Returns the lines of a file's text that stay, or nothing if they all do.
  [[nodiscard]] std::optional<std::string> kept_of(std::span<const std::string_view> body) const;
};

/// `messages` are the user's, oldest first.
NoteChanges note_changes(std::vector<std::string> messages);

}  // namespace memory_lab
