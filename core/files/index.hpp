#pragma once

#include <string>
#include <vector>

#include "core/files/entries.hpp"
#include "core/files/folder.hpp"

namespace memory_lab {

/// The paths on which the index and the entries disagree.
struct IndexFaults {
  /// Entries that the index does not list, so a model that starts from the index never finds them.
  std::vector<std::string> orphans;
  /// Entries that the index links to but that no longer exist.
  std::vector<std::string> missing;
};

IndexFaults faults_in(const Folder& folder);

/// Drops each line whose entry is gone, and lists each orphan.
void repair_index(Folder& folder);

/// Returns the changes that repair the index. There are none if the index is correct, or if the
/// folder is too full for the repair.
std::vector<FileChange> index_repair(const Folder& folder);

/// The two steps that write an entry. The entry must be written before the index: after a crash, an
/// unlisted entry can be found again, but a line without its entry has lost the text.
struct EntryWrite {
  std::string path;
  std::vector<FileChange> entry;
  std::vector<FileChange> index;
};

/// Plans to write a new entry. If its id is taken, a number is added.
EntryWrite plan_write(const Folder& folder, Entry entry);

}  // namespace memory_lab
