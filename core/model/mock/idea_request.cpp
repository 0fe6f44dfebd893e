#include "core/model/mock/idea_request.hpp"

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/base/text/sentences.hpp"
#include "core/base/text/words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {
namespace {

/// These ask for an idea wherever they stand in a sentence.
constexpr Pattern asking =
    "(what|which) ((should|shall|can|could) (i|we)|(*|* *|* of *) (should|shall|can|could) (i|we))|"
    "(what|which) * (should|shall|can|could) (i|we)|"
    "(what|what *) (do|would|can) you (suggest|recommend)|what (do|would) you (suggest|recommend)|"
    "what do (i|we) (cook|get|buy) (for|tonight|today|tomorrow|my|her|him)|any (recipe|recipes)|"
    "(need|looking for) a [birthday|christmas] (gift|present)|"
    "what do you think (i|we) should|what to (cook|eat|make|do|get|buy|give)|what is for|"
    "what (is|would be|would make) (a|an|something) (good|nice|great|quick|easy|healthy|fun)|"
    "(can|could|would|will) (you|u) [please] (suggest|recommend|plan|pick)|"
    "help me (pick|choose|plan|decide)|any (idea|ideas|suggestion|suggestions|recommendations)|"
    "(any|need|want|would like) [a|an|some] (* (idea|ideas)|* * (idea|ideas))|"
    "(any|need|want|would like) [a|an|some] * (suggestion|suggestions|recommendations)|"
    "(need|want) [a|an|some] (idea|ideas|suggestion|suggestions)";

/// These ask only at the start of a clause. "I recommend the soup" asks for nothing.
constexpr Pattern ordering =
    "suggest|recommend|plan (a|my|our|me)|(give|find) me (a|an|some|something)|"
    "(gift|present|dinner|lunch|meal|breakfast|snack) idea (for|please|?|$)|"
    "(ideas|suggestions) for|* (ideas|suggestions) (for|please|?|$)|i am (hungry|bored) [.|!] $";
constexpr Pattern clause_break = ",|;|:|-|–|and|so|now|please|ok|okay";

/// A request that ends like this, as "Any ideas?" does, takes its kind from the rest of the
/// message.
constexpr Pattern open_ending =
    "(idea|ideas|suggestion|suggestions|recommendations|suggest|recommend|something|make|have|get|"
    "buy|do) [,] [please] [?|.|!]";

/// The first row whose pattern occurs gives the kind.
constexpr auto kinds = std::to_array<std::pair<Pattern, IdeaKind>>({
    {"gift|gifts|presents|(a|birthday|christmas|good|nice|what|which) present|"
     "present (for|idea|ideas)",
     IdeaKind::gift},
    {"activity|activities|for fun|(something|things) [fun] to do|"
     "do (today|tonight|tomorrow|after|this (weekend|morning|afternoon|evening)|"
     "(on|at|over|for|next|this) [the] (weekend|saturday|sunday)|(in|on) my (free|spare|day))",
     IdeaKind::activity},
    {"breakfast|brunch", IdeaKind::breakfast},
    {"snack|snacks|dessert|pudding|bake", IdeaKind::snack},
    {"dinner|lunch|supper|meal|meals|cook|eat|recipe|recipes|dish|food|hungry|(make|have) tonight",
     IdeaKind::meal},
    {"(get|buy|give) [for] (my|her|him|them)|(get|buy|give) * for (his|her|their|christmas)",
     IdeaKind::gift},
    {"bored|hobby", IdeaKind::activity},
});

std::optional<IdeaKind> kind_in(Terms terms) {
  for (const auto& [pattern, kind] : kinds) {
    if (contains(terms, pattern)) return kind;
  }
  return std::nullopt;
}

/// Returns the terms from where the request starts, or none if the sentence makes no request.
Terms request_in(Terms sentence) {
  for (std::size_t place = 0; place < sentence.size(); ++place) {
    const Terms rest = sentence.subspan(place);
    const bool opens_clause = place == 0 || starts_with(sentence.subspan(place - 1), clause_break);
    if (starts_with(rest, asking) || (opens_clause && starts_with(rest, ordering))) return rest;
  }
  return {};
}

void read_person(Terms terms, IdeaRequest& request) {
  constexpr Pattern occasion =
      "birthday|christmas|easter|dinner|lunch|breakfast|party|monday|tuesday|wednesday|thursday|"
      "friday|saturday|sunday|tonight|tomorrow|day|free|spare";
  for (; !terms.empty(); terms = terms.subspan(1)) {
    Terms rest = terms;
    if (!skip(rest, "for|with|get|buy|give|cook|make")) continue;
    if (starts_with(rest, "her|him|them|his|their")) {
      request.is_for_last_person = true;
      return;
    }
    const bool is_owned = skip(rest, "(my|our) [best|little|big|older|younger|new]");
    if (rest.empty() || starts_with(rest, occasion) || is_stop_word(rest[0].folded)) continue;
    const bool is_name = rest[0].word_shape == WordShape::capital && !effect_of(rest[0].folded);
    if (is_owned || is_name || starts_with(rest, "mum|mom|dad|grandma|grandpa")) {
      request.person = rest[0].folded;
      return;
    }
  }
}

}  // namespace

std::optional<IdeaRequest> idea_request_in(std::string_view message) {
  const std::vector<Term> whole = terms_in(message, message);
  const std::optional<IdeaKind> general_kind = kind_in(whole);
  if (!general_kind) return std::nullopt;

  for (const std::string_view sentence : sentences_in(message)) {
    const std::vector<Term> terms = terms_in(message, sentence);
    const Terms words = request_in(terms);
    if (words.empty()) continue;
    const std::optional<IdeaKind> own_kind = kind_in(words);
    if (!own_kind && !ends_with(words, open_ending)) continue;

    IdeaRequest request{.kind = own_kind.value_or(*general_kind),
                        .words = source_text(message, words)};
    read_person(own_kind ? words : Terms(whole), request);
    return request;
  }
  return std::nullopt;
}

}  // namespace memory_lab
