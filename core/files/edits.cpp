#include "core/files/edits.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <map>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/text/pieces.hpp"
#include "core/base/text/utf8.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

/// A shorter file is recorded whole, which is easier to read and hardly longer.
constexpr std::size_t shortest_edited_file = 200;
/// A piece starts with at least this many bytes of the old text. Fewer are cheaper to write out.
constexpr std::size_t shortest_copy = 24;

/// How much of a changed line is written out on each side of the change.
constexpr std::size_t longest_context = 200;

bool starts_character(std::string_view text, std::size_t at) {
  return clip_bytes(text, at).size() == at;
}

/// The size of the first line of a text that is not empty, with its line break.
std::size_t line_size(std::string_view text) {
  return std::min(text.find('\n'), text.size() - 1) + 1;
}

/// A line is known by its opening, which for a short line runs on into the next.
std::string opening(std::string_view text) {
  return std::string(text.substr(0, std::max(line_size(text), shortest_copy)));
}

/// Makes `added` from the lines of `removed`, which starts at `offset` in the old text, where it
/// can. That keeps edits small when they are far apart or move lines.
void add_lines(std::vector<Piece>& pieces, std::string_view removed, std::size_t offset,
               std::string_view added) {
  std::map<std::string, std::size_t> starts;
  for (std::string_view rest = removed; !rest.empty(); rest.remove_prefix(line_size(rest))) {
    starts.try_emplace(opening(rest), offset + removed.size() - rest.size());
  }
  while (!added.empty()) {
    const auto found = starts.find(opening(added));
    const std::string_view line = added.substr(0, line_size(added));
    added.remove_prefix(line.size());
    Piece& last = pieces.back();
    if (last.text.empty() && removed.substr(last.end - offset).starts_with(line)) {
      last.end += line.size();
    } else if (found != starts.end()) {
      pieces.push_back({.start = found->second, .end = found->second + line.size()});
    } else {
      last.text += line;
    }
  }
}

std::uint64_t eight_bytes(std::string_view text, std::size_t at) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, &text[at], sizeof bytes);
  return bytes;
}

// What the texts share at each end stops at a line break if there is one nearby. The journal then
// holds a changed line whole, where a reader or a search for forgotten words can find it.

std::size_t shared_head(std::string_view before, std::string_view after) {
  // Most changes add to the end of a long text, so it is compared eight bytes at a time.
  constexpr std::size_t step = sizeof(std::uint64_t);
  const std::size_t longest = std::min(before.size(), after.size());
  std::size_t same = 0;
  while (same + step <= longest && eight_bytes(before, same) == eight_bytes(after, same))
    same += step;
  while (same < longest && before[same] == after[same]) ++same;

  const std::string_view head = clip_bytes(before, same);
  const std::size_t line_start = head.rfind('\n') + 1;  // npos + 1 is 0.
  return head.size() - line_start <= longest_context ? line_start : head.size();
}

std::size_t shared_tail(std::string_view before, std::string_view after) {
  const auto differs = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend());
  auto start = static_cast<std::size_t>(differs.first.base() - before.begin());
  while (!starts_character(before, start)) ++start;
  const std::size_t line_end = std::min(before.find('\n', start), before.size());
  return before.size() - (line_end - start <= longest_context ? line_end : start);
}

std::vector<Piece> pieces_between(std::string_view before, std::string_view after) {
  const std::size_t head = shared_head(before, after);
  const std::size_t tail = shared_tail(before.substr(head), after.substr(head));
  std::vector<Piece> pieces{{.end = head}};
  add_lines(pieces, before.substr(head, before.size() - tail - head), head,
            after.substr(head, after.size() - tail - head));
  if (tail > 0) pieces.push_back({.start = before.size() - tail, .end = before.size()});
  return pieces;
}

}  // namespace

FilesChanged event_for(std::span<const FileChange> changes) {
  // A renamed file is one that is removed, and a new one that has its text.
  std::map<std::string, std::size_t> removed;
  for (std::size_t place = 0; place < changes.size(); ++place) {
    const FileChange& change = changes[place];
    if (!change.text && change.before) removed.try_emplace(std::string(*change.before), place);
  }

  FilesChanged event;
  for (const auto& [path, text, before] : changes) {
    FileEdit& edit = event.edits.emplace_back();
    edit.path = path;
    const bool is_long = text && text->size() >= shortest_edited_file;
    if (const auto renamed = is_long ? removed.find(*text) : removed.end();
        renamed != removed.end()) {
      edit.from = changes[renamed->second].path;
      edit.pieces.push_back({.end = text->size()});
    } else if (is_long && before) {
      edit.pieces = pieces_between(*before, *text);
    } else {
      edit.text = text;
    }
  }
  return event;
}

std::optional<std::string> text_after(const FileEdit& edit, const std::string* source) {
  if (edit.pieces.empty()) return edit.text;
  if (source == nullptr) throw invalid_field("pieces", "must copy from a file that exists");
  std::string text;
  for (const auto& [start, end, added] : edit.pieces) {
    if (start > end || !starts_character(*source, start) || !starts_character(*source, end)) {
      throw invalid_field("pieces", "must copy whole characters from inside the file");
    }
    text.append(*source, start, end - start).append(added);
    if (text.size() > limits::text_bytes) throw invalid_field("pieces", "make too long a file");
  }
  return text;
}

std::string edited_lines(const FileEdit& edit, std::string_view after) {
  std::string lines;
  std::size_t at = 0;
  std::size_t copied = 0;
  for (const auto& [start, end, added] : edit.pieces) {
    at += end - start;
    const std::size_t first = std::max(after.substr(0, at).rfind('\n') + 1, copied);
    at += added.size();
    copied = std::min(after.find('\n', at), after.size());
    lines += joined({after.substr(first, copied - first), "\n"});
  }
  return lines;
}

}  // namespace memory_lab
