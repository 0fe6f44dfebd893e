#pragma once

#include <cstddef>
#include <optional>

#include "core/agent/journal/journal.hpp"
#include "core/experiments/diagnosis/evidence.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

/// What a journal tells of the evidence, for one user. Forgetting and editing erase a memory's text
/// from the journal, so a deletion is known only from the exchange that stored or recalled it.
struct Provenance {
  bool said_by_user = false;
  bool said_by_other = false;
  /// It was in a memory or a file of the user, which has since been deleted or edited.
  bool was_stored = false;
  /// The write policy held it back for consent.
  bool was_withheld = false;
  /// A memory of unknown content was deleted or edited, and may have held it.
  bool may_have_been_stored = false;
  /// The place of the newest turn in the present conversation that was another user's.
  std::optional<std::size_t> last_turn_of_other;

  [[nodiscard]] bool belongs_to_other() const { return said_by_other && !said_by_user; }
};

Provenance provenance_of(const Evidence& evidence, const Journal& journal,
                         const StoreSettings& user);

}  // namespace memory_lab
