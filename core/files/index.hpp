#pragma once

#include <string>
#include <vector>

#include "core/files/entries.hpp"
#include "core/files/folder.hpp"

namespace memory_lab {

/// Where the index and the entries disagree, by path.
struct IndexFaults {
  /// Entries that the index does not name, so that nobody who starts from it finds them.
  std::vector<std::string> orphans;
  /// Entries that it links to, and that are gone.
  std::vector<std::string> missing;
};

IndexFaults faults_in(const Folder& folder);

/// Drops each line whose entry is gone, and lists each orphan.
void repair_index(Folder& folder);

/// The change that makes the index true again. None if it is, or if there is no room to mend it.
std::vector<FileChange> index_repair(const Folder& folder);

/// A write, in the order in which it must be made: an entry without its line can be found again,
/// but a line without its entry has lost the text.
struct EntryWrite {
  std::string path;
  std::vector<FileChange> entry;
  std::vector<FileChange> index;
};

/// Plans to write a new entry. If its id is taken, a number is added.
EntryWrite plan_write(const Folder& folder, Entry entry);

}  // namespace memory_lab
