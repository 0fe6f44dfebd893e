#include "core/files/index.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <span>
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

/// Whether the index has the path, with or without a link. Its lines are much alike, which would
/// make a plain search slow.
bool names(std::string_view index, std::string_view path) {
  path.remove_prefix(memory_root.size() + 1);
  const std::boyer_moore_horspool_searcher searcher(path.begin(), path.end());
  return std::search(index.begin(), index.end(), searcher) != index.end();
}

/// Drops the lines of the index that link to these paths.
void unlist(Folder& folder, std::span<const std::string> paths) {
  if (paths.empty()) return;
  std::set<std::string> gone;
  for (const std::string& path : paths) gone.insert(path);
  std::string_view index = index_of(folder);
  if (index.ends_with('\n')) index.remove_suffix(1);
  std::string kept;
  for (const std::string_view line : split(index)) {
    if (!gone.contains(link_in(line))) kept += joined({line, "\n"});
  }
  folder.put(index_path, std::move(kept));
}

void list_entry(Folder& folder, std::string_view path) {
  if (folder.file(index_path) == nullptr) folder.put(index_path, std::string(index_heading));
  const std::string_view index = index_of(folder);
  if (!index.empty() && !index.ends_with('\n')) folder.append(index_path, "\n");
  folder.append(index_path, index_line(path, tags_in(*folder.file(path)).value_or("")));
  folder.check_size();
}

/// Returns the entry's id with a number that is free. The first few are tried in turn. After that
/// the number doubles, and a binary search finds the end of the run of taken ones.
std::string numbered_id(const Folder& folder, const Entry& entry) {
  constexpr std::size_t tried_in_turn = 20;
  const auto id_with = [&](std::size_t number) {
    return joined({entry.id, "-", std::to_string(number)});
  };
  const auto is_taken = [&](std::size_t number) {
    return folder.has(path_of({.type = entry.type, .id = id_with(number)}));
  };
  std::size_t taken = 1;
  std::size_t unused = 2;
  while (is_taken(unused)) {
    taken = unused;
    unused = unused < tried_in_turn ? unused + 1 : 2 * unused;
  }
  while (unused - taken > 1) {
    const std::size_t middle = (taken + unused) / 2;
    (is_taken(middle) ? taken : unused) = middle;
  }
  return id_with(unused);
}

}  // namespace

IndexFaults faults_in(const Folder& folder) {
  const std::string_view index = index_of(folder);
  IndexFaults faults;
  std::set<std::string> linked;
  for (const std::string_view line : split(index)) {
    const std::string path = link_in(line);
    if (is_entry_path(path) && !folder.has(path)) faults.missing.push_back(path);
    linked.insert(path);
  }
  for (const auto& [path, text] : folder.contents()) {
    if (linked.contains(path) || !is_entry_path(path)) continue;
    if (!names(index, path) && tags_in(text)) faults.orphans.push_back(path);
  }
  return faults;
}

// clang-format off: the lesson shows this function, and it must fit a phone.
/// Drops each line whose entry is gone, and lists each orphan.
void repair_index(Folder& folder) {
  const IndexFaults faults = faults_in(folder);
  unlist(folder, faults.missing);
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
  if (folder.has(path_of(entry))) entry.id = numbered_id(folder, entry);
  const std::string path = path_of(entry);
  const std::string text = file_text_of(entry);
  const Folder before = folder.excerpt({path});
  Folder written = before;
  written.put(path, text);

  Folder unlisted = folder.excerpt({path, index_path});
  unlisted.put(path, text);
  Folder listed = unlisted;
  // The index may still have a line for an earlier entry at this path.
  if (names(index_of(listed), path)) unlist(listed, {&path, 1});
  list_entry(listed, path);
  return {.path = path, .entry = before.changes_to(written), .index = unlisted.changes_to(listed)};
}

}  // namespace memory_lab
