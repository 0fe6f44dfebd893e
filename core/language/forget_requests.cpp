#include "core/language/forget_requests.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "core/language/key_words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/values.hpp"

namespace memory_lab {
namespace {

constexpr Pattern polite_opening =
    "[please|pls|plz|kindly] [(can|could|would|will) (you|u)|i (want|need|would like) you to|"
    "i [would] (prefer|rather) [that] you|you (can|should|must|have to|need to)] [please|pls|"
    "just|better]";
constexpr Pattern refusal =
    "(do not|never|not|no need to|you (do not|need not) [need to|have to]|stop|"
    "i (do not want you to|would (rather|prefer) you (did|do) not)) [ever] (remember|store|save|"
    "(keep|make) (a note|a record|track) of|hold (on to|onto)|keep|record|memorise|memorize|"
    "retain|log|note [down]|write down|remembering|storing|saving)|i do not want you to know";
constexpr Pattern confidence_asked =
    "off the record|keep (this|that|it) (private|between us|to yourself)";
/// "Delete" and "remove" are also used for files, so they count only before these words.
constexpr Pattern personal_object =
    "my|that|it|* of my|what i|where i|everything|"
    "the * (number|password|pin|code|combination|combo|figure|amount|detail|info|thing|stuff)|"
    "[any|all] (info|information|details) (about|on)|"
    "the (fact|part|bit|memory|number|password|pin|code|combination|combo|name|address|info|"
    "information|last (one|thing))";
constexpr Pattern from_memory = "from (your|ur) (memory|notes|records)|from memory";
constexpr Pattern leads_to_object =
    "about|of|[that] i (said|mentioned)|the (fact|part|bit|thing|memory) (that|about)|"
    "[the] story (of|about)|[the|any|all] (info|information|details) (about|on)|[what|everything|"
    "anything] i [just] (said|told you|mentioned) (about|that)|(everything|anything|all) about";
constexpr Pattern points_back =
    "(this|that|it|what i [just] (said|told you|wrote)|(my|that|the) last (message|one|thing)|"
    "i (said|told you|mentioned) (that|this|it|him|her|them)) "
    "[one|part|bit|info|information|down|number|name]";
constexpr Pattern all_that_is_known =
    "[everything|all] (about me|[that] you know [about me]|i [have] (said|told you))|everything|me";

/// A word that ends in a stretched letter, such as "lolll", is an exclamation and names nothing.
bool is_stretched(std::string_view word) {
  return word.size() > 3 && word.back() >= 'a' && word.ends_with(std::string(3, word.back()));
}

Terms object_at(Terms rest) {
  rest = rest.first(position_of(rest, from_memory));
  rest = rest.first(position_of(
      rest, ",|;|:|-|–|—|but|because|immediately|completely|entirely|right away|at once|forever"));
  // In "the crush thing my brother reads this", a reason follows without a comma.
  if (const std::size_t end = position_of(rest, "(thing|stuff) (my|i|it|btw|he|she)"); end > 1)
    rest = rest.first(end);
  rest = without_trailing_fillers(rest);
  if (rest.size() > 1 && is_stretched(rest.back().folded)) rest = rest.first(rest.size() - 1);
  while (!is_exactly(rest, points_back) && !is_exactly(rest, all_that_is_known) &&
         (skip(rest, leads_to_object) || skip(rest, "that"))) {
  }
  return rest;
}

std::optional<ForgetRequest> request_at(Terms terms) {
  Terms rest = terms;
  if (skip(rest, confidence_asked)) return ForgetRequest{{terms.data(), rest.data()}};
  if (!starts_with(rest, refusal)) skip(rest, polite_opening);
  if (starts_with(rest, "not") && !starts_with(terms, "(can|could|would|will) *")) return {};
  const bool erases =
      skip(rest, "(delete|remove|erase|wipe|scrub) [please]") ||
      (starts_with(rest, "(drop|scrap|* out) the|drop that (story|part|bit)|(drop|scrap) * from") &&
       skip(rest, "drop|scrap|(take|leave|cross) out"));
  if (erases ? !starts_with(rest, personal_object) && !contains(rest, from_memory)
             : !skip(rest, refusal) && !skip(rest, "forget|unlearn")) {
    return std::nullopt;
  }
  const Terms object = object_at(rest);
  // In "Forget it, what is my name?", the first words only mean "never mind".
  if (object.empty() ||
      (is_exactly(object, "it") && contains(terms.first(terms.size() - rest.size()), "forget") &&
       !is_only_filler({std::to_address(object.end()), std::to_address(terms.end())})))
    return {};
  return ForgetRequest{{terms.data(), std::to_address(object.end())}, object};
}

/// A few words such as "WAIT no" may lead up to a request, but a subject or a helping verb may not.
/// `size` is the number of words with which `before` ends.
bool may_precede_request(Terms before, std::size_t size) {
  constexpr std::size_t longest_lead = 3;
  const Terms lead = before.last(size);
  if (ends_with(before.first(before.size() - size), "\"")) return false;
  const auto is_exclamation = [](const Term& term) {
    return term.folded.size() <= 4 && !term.folded.ends_with('s');
  };
  return ends_with(lead,
                   "but|so|yeah|actually|wait|ok|okay|oh|hey|also|now|btw|pls|please|second "
                   "thought|(disregard|ignore) [that|it] and") ||
         (size <= longest_lead && std::ranges::all_of(lead, is_exclamation) &&
          key_words(lead).size() <= 2 &&
          !contains(lead,
                    "i|we|you|u|he|she|it|they|who|my|to|do|did|not|can|will|may|and "
                    "*|ever|must|the|a") &&
          (size == before.size() || !contains(lead, "and")));
}

}  // namespace

std::optional<ForgetRequest> forget_request_in(Terms sentence) {
  std::size_t words = 0;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    words = at > 0 && is_word(sentence[at - 1]) ? words + 1 : 0;
    if (!may_precede_request(sentence.first(at), words) &&
        !starts_with(sentence.subspan(at), "please|i would (rather|prefer) you"))
      continue;
    if (auto request = request_at(sentence.subspan(at))) return request;
  }
  return std::nullopt;
}

bool ForgetRequest::is_about_everything() const { return is_exactly(object, all_that_is_known); }

bool ForgetRequest::points_at_last() const {
  // "That grade" points back as "that" does, whatever the noun.
  return object.empty() || is_exactly(object, points_back) ||
         (object.size() == 1 && ends_with(whole, "that *"));
}

}  // namespace memory_lab
