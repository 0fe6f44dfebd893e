#include "core/files/index.hpp"

#include <utility>

#include "core/base/text/pieces.hpp"
#include "core/files/path.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

std::string_view index_of(const Folder& folder) {
  const std::string* index = folder.file(index_path);
  return index == nullptr ? index_heading : *index;
}

/// Returns the index without the lines that link to one path.
std::string unlisted(std::string_view index, std::string_view path) {
  if (index.ends_with('\n')) index.remove_suffix(1);
  std::string kept;
  for (const std::string_view line : split(index)) {
    if (link_in(line) != path) kept += joined({line, "\n"});
  }
  return kept;
}

void list_entry(Folder& folder, std::string_view path) {
  const std::string tags = tags_in(*folder.file(path)).value_or("");
  folder.put(index_path, unlisted(index_of(folder), path) + index_line(path, tags));
  folder.check_size();
}

}  // namespace

IndexFaults faults_in(const Folder& folder) {
  const std::string_view index = index_of(folder);
  IndexFaults faults;
  for (const auto& [path, text] : folder.contents()) {
    const std::string_view relative = std::string_view(path).substr(memory_root.size() + 1);
    if (is_entry_path(path) && !holds(index, relative) && tags_in(text)) {
      faults.orphans.push_back(path);
    }
  }
  for (const std::string_view line : split(index)) {
    std::string path = link_in(line);
    if (is_entry_path(path) && !folder.has(path)) faults.missing.push_back(std::move(path));
  }
  return faults;
}

// clang-format off: the lesson shows this function, and it must fit a phone.
/// Drops each line whose entry is gone, and lists each orphan.
void repair_index(Folder& folder) {
  const IndexFaults faults = faults_in(folder);
  for (const auto& path : faults.missing) {
    folder.put(index_path,
               unlisted(index_of(folder), path));
  }
  for (const auto& path : faults.orphans) {
    list_entry(folder, path);
  }
}
// clang-format on

std::vector<FileChange> index_repair(const Folder& folder) {
  try {
    Folder repaired = folder;
    repair_index(repaired);
    repaired.check_size();
    return folder.changes_to(repaired);
  } catch (const Error&) {
    // A full folder must not keep a session from starting. `faults_in` goes on reporting it.
    return {};
  }
}

EntryWrite plan_write(const Folder& folder, Entry entry) {
  const std::string id = entry.id;
  for (std::size_t number = 2; folder.has(path_of(entry)); ++number) {
    entry.id = joined({id, "-", std::to_string(number)});
  }
  const std::string path = path_of(entry);
  Folder written = folder;
  written.put(path, file_text_of(entry));
  Folder listed = written;
  list_entry(listed, path);
  return {.path = path, .entry = folder.changes_to(written), .index = written.changes_to(listed)};
}

}  // namespace memory_lab
