#include "core/model/mock/note_changes.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/base/text/pieces.hpp"
#include "core/language/revision.hpp"
#include "core/model/mock/mock_notes.hpp"

namespace memory_lab {
namespace {

void add_missing(const std::vector<Entry>& notes, const std::vector<Entry>& others,
                 std::vector<Entry>& missing) {
  for (const Entry& note : notes) {
    if (std::ranges::count(others, note.text, &Entry::text) == 0) missing.push_back(note);
  }
}

}  // namespace

bool NoteChanges::may_remove_from(std::string_view path) const {
  return !opt_outs.empty() ||
         std::ranges::any_of(gone, [&](const Entry& note) { return path_of(note) == path; });
}

std::optional<std::string> NoteChanges::kept_of(std::span<const std::string_view> body) const {
  std::string kept;
  bool is_changed = false;
  for (const std::string_view line : body) {
    const auto has_line = [&](const Entry& note) {
      return std::ranges::count(split(note.text), line) > 0;
    };
    std::string rest(std::ranges::any_of(gone, has_line) ? "" : line);
    for (const OptOut& request : opt_outs) rest = without(rest, request);
    is_changed = is_changed || rest != line;
    if (!rest.empty()) kept += joined({kept.empty() ? "" : "\n", rest});
  }
  return is_changed ? std::optional(kept) : std::nullopt;
}

NoteChanges note_changes(std::vector<std::string> messages) {
  std::string message = std::move(messages.back());
  if (!may_revise(message)) return {.notes = notes_on(message)};
  messages.pop_back();
  const std::vector<std::string> before = revised(std::move(messages));
  std::vector<std::string> after = before;
  after.push_back(std::move(message));
  NoteChanges changes{.opt_outs = revise(after).opt_outs};
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (after[at] == before[at]) continue;
    add_missing(notes_on(after[at]), notes_on(before[at]), changes.notes);
    add_missing(notes_on(before[at]), notes_on(after[at]), changes.gone);
  }
  for (Entry& note : notes_on(after.back())) {
    const auto same_file = std::ranges::find(changes.notes, note.id, &Entry::id);
    if (same_file == changes.notes.end()) {
      changes.notes.push_back(std::move(note));
    } else {
      same_file->text += '\n' + note.text;
    }
  }
  return changes;
}

}  // namespace memory_lab
