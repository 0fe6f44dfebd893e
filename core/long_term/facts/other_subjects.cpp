#include "core/long_term/facts/other_subjects.hpp"

#include <cstddef>
#include <string>

#include "core/language/claims.hpp"
#include "core/language/slots.hpp"
#include "core/language/wording_checks.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_name_terms = 3;

Terms name_before_verb(Terms clause) {
  if (starts_with(clause,
                  "he|she|it|they|you|this|that|there|here|who|my|our|your|his|her|their|the|a|an|"
                  "everyone|everybody|someone|somebody|nobody|people")) {
    return {};
  }
  std::size_t size = 0;
  while (size < clause.size() && size < max_name_terms &&
         clause[size].word_shape == WordShape::capital)
    ++size;
  return clause.first(size);
}

std::optional<Statement> with_value(std::string_view text, Claim claim, Terms rest) {
  const std::vector<Terms> values = values_in(rest, claim.shape);
  if (values.size() != 1) return std::nullopt;
  if (!is_accounted_for(claim, rest, rest, values)) claim.statement.confidence = Confidence::unsure;
  claim.statement.reach = reach_of(claim, {}, rest, values[0]);
  claim.statement.value = source_text(text, values[0]);
  claim.statement.value_begin = values[0].front().begin;
  return claim.statement;
}

std::optional<Statement> noun_is(std::string_view text, const Possession& possession, Terms rest) {
  const auto claim = possession.noun.empty() ? std::nullopt : read_noun_is(possession, rest);
  return claim ? with_value(text, *claim, rest) : std::nullopt;
}

/// Reads a clause about a thing. The subject of "the capital of France" is "France", and that of
/// "the wifi password" is "wifi".
std::optional<Statement> about_thing(std::string_view text, Terms rest) {
  const Terms words = noun_before_verb(rest);
  if (words.size() < 2) return std::nullopt;
  const std::size_t of = position_of(words, "of *");
  const bool has_of = of < words.size();
  const Terms noun = has_of ? words.first(of) : words.last(1);
  const Terms owner = has_of ? words.subspan(of + 1) : words.first(words.size() - 1);
  if (!is_attribute_noun(noun)) return std::nullopt;
  return noun_is(text, {std::string(source_text(text, owner)), noun}, rest.subspan(words.size()));
}

}  // namespace

std::optional<Statement> statement_about_other(std::string_view text, Terms clause) {
  if (Terms rest = clause; skip(rest, "the")) return about_thing(text, rest);
  const Terms name = name_before_verb(clause);
  if (name.empty()) return std::nullopt;
  const std::string subject(source_text(text, name));
  Terms rest = clause.subspan(name.size());
  if (skip(rest, "'s")) {
    const Terms noun = noun_before_verb(rest);
    return noun_is(text, possession_in(subject, noun), rest.subspan(noun.size()));
  }
  // "Themes like love" has no verb.
  const auto predicate = starts_with(rest, "like|have been") ? std::nullopt : predicate_at(rest);
  if (!predicate || predicate->wording.shape == ValueShape::possible_name) return std::nullopt;
  Claim claim = claim_for(subject, predicate->wording);
  claim.statement.negated = predicate->negated;
  return with_value(text, claim, predicate->rest);
}

}  // namespace memory_lab
