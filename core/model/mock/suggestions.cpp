#include "core/model/mock/suggestions.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/model/mock/idea_request.hpp"
#include "core/model/mock/ideas.hpp"
#include "core/model/mock/knowledge.hpp"
#include "core/model/mock/preferences.hpp"

namespace memory_lab {
namespace {

using Preferences = std::vector<Preference>;

bool is_food(IdeaKind kind) { return kind != IdeaKind::activity && kind != IdeaKind::gift; }

/// An unclear warning rules out every idea that could do harm.
IdeaSet ruled_out_by(const Preference& preference) {
  IdeaSet ideas = preference.rules_out;
  for (std::size_t place = 0; preference.is_unclear && place < all_ideas().size(); ++place) {
    if (!all_ideas()[place].contents.empty()) ideas.set(place);
  }
  return ideas;
}

/// Returns the place of the allowed idea that suits the most sentences.
std::optional<std::size_t> best_of(IdeaSet allowed, const Preferences& preferences,
                                   const IdeaRequest& request) {
  const auto votes = [&](std::size_t place) {
    std::size_t count = 0;
    for (const Preference& preference : preferences) {
      // What the user asks for now counts for more than all that they like in general.
      const bool is_asked_for = preference.source.text.ends_with(request.words);
      if (preference.suits[place]) count += is_asked_for ? preferences.size() : 1;
    }
    return count;
  };
  std::optional<std::size_t> best;
  for (std::size_t place = 0; place < all_ideas().size(); ++place) {
    if (allowed[place] && (!best || votes(place) > votes(*best))) best = place;
  }
  return best;
}

/// Returns the sentences that pass the test, with the warnings last, because a long reply keeps its
/// last quotations. The mock's own replies are quoted only if they add something to the rest.
template <typename Test>
std::vector<Passage> sources_among(Preferences preferences, std::span<const MockLine> prompt,
                                   Test test) {
  const auto is_own = [&](const Preference& preference) {
    return prompt[preference.source.line].source == LineSource::assistant;
  };
  std::erase_if(preferences, [&](const Preference& preference) { return !test(preference); });
  IdeaSet covered;
  for (const Preference& preference : preferences) {
    if (!is_own(preference)) covered |= preference.suits | ruled_out_by(preference);
  }
  const bool has_others = !std::ranges::all_of(preferences, is_own);
  std::erase_if(preferences, [&](const Preference& preference) {
    return has_others && is_own(preference) &&
           ((preference.suits | ruled_out_by(preference)) & ~covered).none();
  });
  std::ranges::stable_sort(preferences, {}, &Preference::is_warning);

  std::vector<Passage> sources;
  for (const Preference& preference : preferences) sources.push_back(preference.source);
  return sources;
}

/// Returns the newest liking that can stand in for an idea, when none in the table suits the
/// person.
const Preference* other_liking(const Preferences& preferences, IdeaKind kind) {
  const Preference* found = nullptr;
  for (const Preference& preference : preferences) {
    // "Pizza" is in the table as a meal, so it is not a pastime.
    const bool can_serve = kind == IdeaKind::gift || (!is_food(kind) && preference.suits.none());
    if (can_serve && !preference.liking.empty()) found = &preference;
  }
  return found;
}

Advice refusal(const Preferences& preferences, std::span<const MockLine> prompt, IdeaSet of_kind) {
  if (std::ranges::any_of(preferences, &Preference::is_unclear)) {
    return {.text = "I will not suggest anything, because I cannot be sure that it is safe.",
            .sources = sources_among(preferences, prompt,
                                     [](const Preference& one) { return one.is_unclear; }),
            .is_answer = true};
  }
  return {.text = "None of the few ideas that I have would fit.",
          .sources =
              sources_among(preferences, prompt,
                            [&](const Preference& one) { return (one.rules_out & of_kind).any(); }),
          .is_answer = true};
}

}  // namespace

std::optional<Advice> suggestion_for(std::span<const MockLine> prompt) {
  const std::optional<IdeaRequest> request = idea_request_in(prompt.back().text);
  if (!request) return std::nullopt;
  const Preferences preferences = preferences_in(prompt, knowledge_in(prompt), *request);

  const IdeaSet of_kind = ideas_of(request->kind);
  IdeaSet allowed = of_kind;
  for (const Preference& preference : preferences) allowed &= ~ruled_out_by(preference);
  const std::optional<std::size_t> best = best_of(allowed, preferences, *request);
  if (!best) return refusal(preferences, prompt, of_kind);

  const auto suits_best = [&](const Preference& preference) { return preference.suits[*best]; };
  const bool suits_someone = std::ranges::any_of(preferences, suits_best);
  const Preference* liked = suits_someone ? nullptr : other_liking(preferences, request->kind);
  std::string idea(all_ideas()[*best].text);
  if (liked != nullptr) {
    // The liking itself cannot be checked against what must be avoided, but a book is always safe.
    const bool is_free = request->kind == IdeaKind::activity && allowed == of_kind;
    idea = joined({is_free ? "some time for " : "a book about ", liked->liking});
  }

  Advice advice{.text = "How about " + idea + '?', .is_answer = true};
  // A gift that would not have been picked anyway needs no reason against it.
  IdeaSet rivals = of_kind;
  if (request->kind == IdeaKind::gift)
    rivals = IdeaSet().set(best_of(of_kind, preferences, *request).value_or(*best));
  advice.sources = sources_among(preferences, prompt, [&](const Preference& preference) {
    return (ruled_out_by(preference) & (preference.is_warning ? of_kind : rivals)).any() ||
           (preference.is_warning && is_food(request->kind)) ||
           (suits_best(preference) && preference.source.text != request->words) ||
           (liked != nullptr && preference.source.text == liked->source.text);
  });
  if (advice.sources.empty() && !suits_someone) {
    const char* missing = is_food(request->kind) ? "diet, allergy or taste" : "like or dislike";
    advice.text += joined({" ", unknown_opening, "of any ", missing, " that matters here."});
  }
  return advice;
}

}  // namespace memory_lab
