#include "core/model/mock/mock_calls.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>

#include "core/base/json/writer.hpp"
#include "core/base/spacing.hpp"
#include "core/base/text/pieces.hpp"
#include "core/files/entries.hpp"
#include "core/files/path.hpp"
#include "core/files/views.hpp"
#include "core/language/revision.hpp"
#include "core/model/mock/mock_notes.hpp"
#include "core/model/mock/note_changes.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_reads = 8;
constexpr std::size_t max_reads_to_forget = 64;

using Lines = std::vector<std::string_view>;

/// Writes the arguments of one tool call as JSON text.
std::string arguments_of(
    std::string_view command, std::string_view path,
    std::initializer_list<std::pair<std::string_view, std::string_view>> texts = {},
    std::optional<std::size_t> insert_line = {}) {
  JsonWriter json;
  json.object([&] {
    json.field("command", command);
    json.field("path", path);
    json.field("insert_line", insert_line);
    for (const auto& [name, text] : texts) json.field(name, text);
  });
  return std::move(json).take();
}

/// Plans one round of tool calls. It keeps no state between rounds: a call that an earlier round
/// made gives its result, and any other call is added to `calls`.
class CallPlanner {
 public:
  explicit CallPlanner(std::span<const ToolRound> rounds) : rounds_(rounds) {}

  std::vector<ToolCall> calls;

  /// Returns the lines of an earlier view of the path. If there was none, it requests one.
  Lines view(std::string_view path) {
    const ToolResult* result = call(arguments_of("view", path));
    return result == nullptr || result->is_error ? Lines() : lines_in_view(result->content);
  }

  void create(std::string_view path, std::string_view text) {
    call(arguments_of("create", path, {{"file_text", text}}));
  }

  void remove(std::string_view path) { call(arguments_of("delete", path)); }

  void replace(std::string_view path, std::string_view old_text, std::string_view new_text) {
    call(arguments_of("str_replace", path, {{"old_str", old_text}, {"new_str", new_text}}));
  }

  void append(std::string_view path, std::string_view text) {
    const Lines lines = view(path);
    const bool ends_in_break = !lines.empty() && lines.back().empty();
    call(arguments_of("insert", path, {{"insert_text", text}},
                      lines.size() - (ends_in_break ? 1 : 0)));
  }

 private:
  const ToolResult* call(std::string arguments) {
    std::size_t number = calls.size() + 1;
    for (const ToolRound& round : rounds_) {
      for (std::size_t place = 0; place < round.results.size(); ++place, ++number) {
        if (round.calls[place].arguments == arguments) return &round.results[place];
      }
    }
    if (std::ranges::find(calls, arguments, &ToolCall::arguments) == calls.end()) {
      calls.push_back({.id = joined({"call_", std::to_string(number)}),
                       .name = std::string(memory_tool_name),
                       .arguments = std::move(arguments)});
    }
    return nullptr;
  }

  std::span<const ToolRound> rounds_;
};

bool has(const Lines& lines, std::string_view line) {
  return std::ranges::find(lines, line) != lines.end();
}

/// Requests the files that may answer the message. Entries are chosen from the index, and any other
/// file must be opened to see what it holds.
void read_for(const EntryFilter& interest, const Lines& listing, const Lines& index,
              CallPlanner& plan) {
  std::size_t reads = 0;
  for (const std::string_view line : index) {
    const std::string path = link_in(line);
    if (is_entry_path(path) && interest.covers(line) && reads++ < max_reads) plan.view(path);
  }
  for (const std::string_view path : listing) {
    const bool is_file = path != memory_root && !path.ends_with('/');
    const bool is_indexed = path == index_path || (!index.empty() && is_entry_path(path));
    if (is_file && !is_indexed && reads++ < max_reads) plan.view(path);
  }
}

void update(const Entry& note, CallPlanner& plan) {
  const std::string path = path_of(note);
  const Lines lines = plan.view(path);
  if (!lines.empty() && !is_news(note, lines)) return;
  const std::string_view outdated = line_outdated_by(note, lines);
  if (outdated.empty()) {
    plan.append(path, note.text);
  } else {
    plan.replace(path, outdated, note.text);
  }
}

/// Returns the lines of a file that have text, without its front matter.
Lines body_of(const Lines& lines) {
  Lines body;
  bool in_front_matter = false;
  for (const std::string_view& line : lines) {
    if (holds(line, "---") && (in_front_matter || &line == lines.data())) {
      in_front_matter = !in_front_matter;
    } else if (!in_front_matter && !is_blank(line)) {
      body.push_back(line);
    }
  }
  return body;
}

/// Writes a file anew without what must go, and with any new note that belongs in it. A file with
/// nothing left is deleted, and then the result is true.
bool remove_from(std::string_view path, NoteChanges& changes, CallPlanner& plan) {
  const Lines lines = plan.view(path);
  const Lines body = body_of(lines);
  auto kept = changes.kept_of(body);
  if (!kept) return false;
  if (const auto note = std::ranges::find(changes.notes, path, path_of);
      note != changes.notes.end()) {
    *kept += joined({kept->empty() ? "" : "\n", note->text});
    changes.notes.erase(note);
  }
  plan.remove(path);
  if (kept->empty()) return true;
  std::string text;
  for (auto line = lines.begin(); line->data() != body.front().data(); ++line)
    text += joined({*line, "\n"});
  plan.create(path, joined({text, *kept, "\n"}));
  return false;
}

std::vector<std::string> last_said(std::span<const Message> messages) {
  std::vector<std::string> said{messages.back().content};
  for (std::size_t at = messages.size() - 1; at-- > 0 && said.size() <= 2 * revision_reach;) {
    if (messages[at].role == Role::user) said.insert(said.begin(), messages[at].content);
  }
  return said;
}

}  // namespace

std::vector<ToolCall> mock_tool_calls(std::span<const Message> messages,
                                      std::span<const ToolRound> rounds) {
  CallPlanner plan(rounds);
  const Lines listing = plan.view(memory_root);
  const bool has_index = has(listing, index_path);
  const Lines index = has_index ? plan.view(index_path) : Lines();
  if (!plan.calls.empty()) return plan.calls;

  NoteChanges changes = note_changes(last_said(messages));
  const std::vector<Entry>& notes = changes.notes;
  Lines suspects = listing;
  std::erase_if(suspects, [&](std::string_view path) {
    return path == memory_root || path == index_path || path.ends_with('/') ||
           !changes.may_remove_from(path);
  });
  suspects.resize(std::min(suspects.size(), max_reads_to_forget));
  for (const std::string_view path : suspects) plan.view(path);
  if (const EntryFilter interest(messages.back().content); interest.asks())
    read_for(interest, listing, index, plan);
  for (const Entry& note : notes) {
    if (has(listing, path_of(note))) plan.view(path_of(note));
  }
  if (!plan.calls.empty()) return plan.calls;

  Lines deleted = suspects;
  std::erase_if(deleted, [&](std::string_view path) { return !remove_from(path, changes, plan); });
  std::string new_lines;
  for (const Entry& note : notes) {
    const std::string path = path_of(note);
    if (has(listing, path)) {
      update(note, plan);
    } else {
      plan.create(path, file_text_of(note));
      new_lines += index_line(path, note.tags);
    }
  }
  if (!new_lines.empty() && has_index) plan.append(index_path, new_lines);
  if (!new_lines.empty() && !has_index) plan.create(index_path, joined({index_heading, new_lines}));
  for (const std::string_view line : index) {
    if (has(deleted, link_in(line))) plan.replace(index_path, joined({line, "\n"}), "");
  }
  return plan.calls;
}

std::vector<std::string_view> lines_read(std::span<const ToolRound> rounds) {
  Lines read;
  for (const ToolRound& round : rounds) {
    for (const ToolResult& result : round.results) {
      const std::string_view path = between(result.content, file_view_opening, ", with line");
      if (!result.content.starts_with(file_view_opening) || path == index_path) continue;
      for (const std::string_view line : body_of(lines_in_view(result.content))) {
        read.push_back(line.substr(line.starts_with("- ") ? 2 : 0));
      }
    }
  }
  return read;
}

}  // namespace memory_lab
