#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/model/mock/idea_request.hpp"
#include "core/model/mock/ideas.hpp"
#include "core/model/mock/knowledge.hpp"
#include "core/model/mock/quotations.hpp"

// How a suggestion is kept safe
//
// No list of wordings covers every way to state an allergy, so the rule is turned around. A food or
// an activity that the prompt mentions is avoided, unless the mention is clearly harmless, as a
// liking is. "Peanuts put me in hospital" is respected without being understood.
//
// A sentence that sounds like a warning is held to more: every word of it must be known. An unknown
// word may be another name for an ingredient, so the mock then suggests no food at all.

namespace memory_lab {

/// What one sentence of the prompt means for a suggestion.
struct Preference {
  Passage source;
  IdeaSet suits;
  IdeaSet rules_out;
  /// It speaks of an allergy, or of something else that may do harm.
  bool is_warning = false;
  /// It is a warning that the mock cannot check its ideas against.
  bool is_unclear = false;
  /// Something that the person likes, as it was written.
  std::string_view liking;
};

/// Returns the sentences that bear on the request, in the order of the prompt.
std::vector<Preference> preferences_in(std::span<const MockLine> prompt, const Knowledge& known,
                                       const IdeaRequest& request);

}  // namespace memory_lab
