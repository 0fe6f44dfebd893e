#pragma once

#include <set>
#include <string>

#include "core/long_term/curation/propositions.hpp"
#include "core/long_term/store/curation_index.hpp"
#include "core/long_term/store/records.hpp"

namespace memory_lab {

/// Finds the memories that may repeat one that is being deleted. It reads only memories that share
/// a rare word with a deleted one, and keeps what it read in a small index of its own. So each is
/// read once, however many are deleted together.
class CopyCandidates {
 public:
  using Ids = std::set<MemoryId>;

  /// It reads only memories of these users, and none that is among the `deleted` by then.
  CopyCandidates(const Records& store, const std::set<std::string>& users, const Ids& deleted)
      : store_(store), users_(users), deleted_(deleted) {}

  /// The owner's memories whose text and outcome have all the stems. With no stems to go by, it
  /// returns the user's possible copies.
  Ids with_stems(const Stems& stems, const Scope& owner);
  /// The owner's memories that may say the same as the proposition.
  Ids saying(const Proposition& said, const Scope& owner);
  /// The owner's replies that have the proposition's value.
  Ids replies_with_value(const Proposition& said, const Scope& owner);

 private:
  /// Returns true the first time that it is called with these arguments.
  bool is_first(Key task, MemoryId id = {});
  void read_memories_with(const std::string& stem);
  /// Reads the assertions of the memories that have the value. Returns the key of their replies.
  Key read_holders_of(const Stems& value, const Scope& owner);

  const Records& store_;
  const std::set<std::string>& users_;
  const Ids& deleted_;
  OrderedIndex found_;
  OrderedIndex done_;
};

}  // namespace memory_lab
