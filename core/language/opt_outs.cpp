#include "core/language/opt_outs.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/base/spacing.hpp"
#include "core/base/text/pieces.hpp"
#include "core/base/text/sentences.hpp"
#include "core/language/clauses.hpp"
#include "core/language/patterns.hpp"
#include "core/language/predicates.hpp"
#include "core/language/questions.hpp"
#include "core/language/topics.hpp"
#include "core/language/values.hpp"
#include "core/language/voice.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

constexpr Pattern polite_opening =
    "[please|pls|plz|kindly] [(can|could|would|will) (you|u)|i (want|need|would like) you to|i "
    "[would] (prefer|rather) [that] you|you "
    "(can|should|must|have to|need to)] "
    "[please|pls|just|better]";
constexpr Pattern refusal =
    "(do not|never|not|no need to|you (do not|need not) [need to|have to]|stop|"
    "i (do not want you to|would (rather|prefer) you (did|do) not)) [ever] "
    "(remember|store|save|(keep|make) (a note|a record|track) of|hold (on "
    "to|onto)|keep|record|memorise|memorize|retain|log|note [down]|write down|"
    "remembering|storing|saving)|i do not want you to know";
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
    "about|of|[that] i (said|mentioned)|the (fact|part|bit|thing|memory) (that|about)|[the] story "
    "(of|about)|"
    "[the|any|all] (info|information|details) (about|on)|"
    "[what|everything|anything] i [just] (said|told you|mentioned) "
    "(about|that)|(everything|anything|all) about";
constexpr Pattern points_back =
    "(this|that|it|what i [just] (said|told you|wrote)|(my|that|the) last (message|one|thing)|"
    "i (said|told you|mentioned) (that|this|it|him|her|them)) "
    "[one|part|bit|info|information|down|number|name]";
constexpr Pattern all_that_is_known =
    "[everything|all] (about me|[that] you know [about me]|i [have] (said|told you))|everything|me";
/// A sentence need not repeat these words to be the one that is meant.
constexpr std::string_view general_words =
    "code number thing stuff info information detail said name figure amount old";

struct Request {
  /// The request and its object, from its first word on.
  Terms whole;
  Terms object;
};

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

std::optional<Request> request_at(Terms terms) {
  Terms rest = terms;
  if (skip(rest, confidence_asked)) return Request{{terms.data(), rest.data()}};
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
  return Request{{terms.data(), std::to_address(object.end())}, object};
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

/// A request starts a clause, which tells "forget my address" from "I always forget my address".
std::optional<Request> request_in(Terms sentence) {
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

std::vector<KeyedStatement> keyed_statements(std::string_view text) {
  std::vector<KeyedStatement> keyed;
  for (Statement& statement : statements_in(text)) keyed.emplace_back(std::move(statement));
  return keyed;
}

OptOut opt_out_for(std::string_view words) {
  OptOut request{.statements = keyed_statements(words), .words = key_words(words)};
  const std::vector<Term> terms = terms_in(words, words);
  if (request.statements.empty() && starts_with(terms, "my|where|what|how")) {
    const auto asked =
        questions_in(joined({starts_with(terms, "my") ? "what is " : "", words, "?"}), 1);
    if (!asked.empty() && asked[0].topic == Topic::attribute) {
      request.topic = topic_of(asked[0].subject, asked[0].attribute);
    }
  }
  const Stems general = key_words(general_words);
  const auto is_general = [&](const std::string& stem) { return has(general, stem); };
  if (!std::ranges::all_of(request.words, is_general)) {
    std::erase_if(request.words, is_general);
  } else if (!request.topic.empty()) {
    request.words.clear();
  }
  return request;
}

bool is_meant(const KeyedStatement& statement, const OptOut& request) {
  const std::string topic = topic_of(statement.subject, statement.attribute);
  // Without another word, "my number" is a phone number.
  const bool is_phone =
      request.topic == "\nnumber" && (topic == "\nphone number" || topic == "\nmobile number");
  const bool is_home = request.topic == "\naddress" && topic == "\nhome";
  return topic == request.topic || is_phone || is_home ||
         std::ranges::any_of(request.statements, [&](const KeyedStatement& named) {
           return topic == topic_of(named.subject, named.attribute) &&
                  holds(' ' + statement.value_key + ' ', ' ' + named.value_key + ' ');
         });
}

bool has_all_words(Terms terms, const OptOut& request) {
  const Stems own = key_words(terms);
  // Beside "scholarship", the "money" of "my scholarship money" need only be the sentence's topic.
  const auto is_there = [&](const std::string& stem) {
    return has(own, stem) || is_on_topic(own, stem);
  };
  return shares_any(own, request.words) && std::ranges::all_of(request.words, is_there);
}

/// Returns what is left of a clause. Of a list, only the items that are meant go.
std::string rest_of_clause(std::string_view sentence, Terms clause,
                           std::span<const KeyedStatement> stated, const OptOut& request) {
  std::string opening;
  std::string items;
  bool is_hit = false;
  for (const KeyedStatement& statement :
       std::ranges::equal_range(stated, clause.front().begin, {}, &Statement::begin)) {
    if (opening.empty())
      opening = sentence.substr(statement.begin, statement.value_begin - statement.begin);
    const bool goes = is_meant(statement, request) ||
                      has_all_words(terms_in(statement.value, statement.value), request);
    is_hit = is_hit || goes;
    if (!goes) items += (items.empty() ? "" : " and ") + statement.value;
  }
  if (is_hit) return items.empty() ? "" : opening + items;
  // "Forget where I live" is not about where the user's sister lives.
  const bool is_about_another =
      !opening.empty() && (!request.statements.empty() || request.topic.ends_with("\nhome") ||
                           request.topic.ends_with("\nwork"));
  return !is_about_another && has_all_words(clause, request)
             ? ""
             : std::string(source_text(sentence, clause));
}

/// Returns the words and spaces that join a clause to the one before it.
std::string link_to(std::string_view sentence, const Clause& clause) {
  if (clause.lead.empty()) return " ";
  return joined({is_word(clause.lead[0]) ? " " : "", source_text(sentence, clause.lead), " "});
}

std::string rest_of_sentence(std::string_view sentence, const OptOut& request) {
  const std::vector<Term> terms = terms_in(sentence, sentence);
  const std::vector<KeyedStatement> stated = keyed_statements(sentence);
  if (stated.empty() && !contains(terms, "and (i|my)"))
    return has_all_words(terms, request) ? "" : std::string(sentence);
  std::string rest;
  bool is_changed = false;
  bool lost_last = false;
  for (const Clause& clause : clauses_in(terms)) {
    const std::string kept = rest_of_clause(sentence, clause.terms, stated, request);
    is_changed = is_changed || kept != source_text(sentence, clause.terms);
    const bool is_stated =
        std::ranges::count(stated, clause.terms.front().begin, &Statement::begin) > 0;
    const bool has_subject = starts_with(clause.terms, "i|we|my|you|your|the");
    // A remark on what is gone, such as "which is annoying", goes with it.
    lost_last = kept.empty() || (lost_last && !is_stated && !has_subject);
    if (lost_last) continue;
    if (!rest.empty()) {
      rest += link_to(sentence, clause);
    } else if (!has_subject && is_changed && starts_with(terms, "i|my name")) {
      rest = predicate_at(clause.terms) ? "I " : "I am ";
    }
    rest += kept;
  }
  if (!is_changed) return std::string(sentence);
  return rest.empty() || rest.ends_with('.') ? rest : rest + '.';
}

/// Whether the words around a request tell something, and do not only explain the request.
bool tells_something(std::string_view words) {
  const std::vector<Term> terms = terms_in(words, words);
  return contains(terms, "i|my|we|our") &&
         !contains(terms, "tell|told|said|typed|rather|shared|private|mind");
}

/// In "I regret that DNA business. Forget it", the words before the request name an earlier
/// message.
std::string* message_named_by(std::string_view words, std::span<std::string> earlier) {
  const std::vector<Term> all = terms_in(words, words);
  const Terms terms = all;
  const Stems named =
      key_words(at_most(terms.subspan(position_of(terms, "(that|such|given|shared) *")), 5));
  const bool tells_more = !statements_in(words).empty() || std::ranges::any_of(terms, is_number);
  for (std::size_t at = earlier.size(); !tells_more && at-- > 0;) {
    if (shares_any(named, key_words(earlier[at])) && questions_in(earlier[at], 1).empty())
      return &earlier[at];
  }
  return nullptr;
}

}  // namespace

bool has_opt_out(std::string_view message) {
  return std::ranges::any_of(own_sentences(message), [&](std::string_view sentence) {
    return request_in(terms_in(message, sentence)).has_value();
  });
}

std::optional<OptOut> take_opt_out(std::span<std::string> messages) {
  // The terms point into this copy, because the message itself is edited below.
  const std::string message = messages.back();  // NOLINT(*-unnecessary-copy-initialization)
  for (const std::string_view sentence : own_sentences(message)) {
    const std::vector<Term> terms = terms_in(message, sentence);
    const auto request = request_in(terms);
    if (!request) continue;
    const std::string before = message.substr(0, request->whole.front().begin);
    const std::string after = message.substr(request->whole.back().end);
    if (is_exactly(request->object, all_that_is_known)) {
      messages.back() = after;
      return OptOut{.everything = true};
    }
    // "That grade" points back as "that" does, whatever the noun.
    const bool points_at_last =
        is_exactly(request->object, points_back) ||
        (request->object.size() == 1 && ends_with(request->whole, "that *"));
    if (!request->object.empty() && !points_at_last) {
      OptOut opt_out = opt_out_for(source_text(message, request->object));
      const std::string rest =
          joined({without(before, opt_out), "\n", message.substr(terms.back().end)});
      const std::string_view reason = std::string_view(message).substr(
          request->whole.back().end, terms.back().end - request->whole.back().end);
      messages.back() = statements_in(reason).empty()
                            ? rest
                            : joined({without(before, opt_out), "\n", without(after, opt_out)});
      return opt_out;
    }
    messages.back().clear();
    if (std::string* named = message_named_by(before, messages.first(messages.size() - 1)))
      return OptOut{.statements = keyed_statements(std::exchange(*named, ""))};
    if (tells_something(before) || tells_something(after) || messages.size() < 2) return OptOut{};
    std::string& previous = messages[messages.size() - 2];
    return OptOut{.statements = keyed_statements(std::exchange(previous, ""))};
  }
  return std::nullopt;
}

bool is_repeated_in_reply(std::string_view reply, const OptOut& request) {
  const auto is_named = [&](const Statement& one) {
    return is_meant(KeyedStatement(one), request);
  };
  const auto has_value = [&](const Statement& named) { return holds(reply, named.value); };
  return request.everything || has_all_words(terms_in(reply, reply), request) ||
         std::ranges::any_of(request.statements, has_value) ||
         std::ranges::any_of(statements_in(reply, Person::second), is_named);
}

std::string without(std::string_view text, const OptOut& request) {
  if (request.everything) return "";
  std::string rest;
  std::size_t copied = 0;
  bool lost_last = false;
  for (const std::string_view sentence : sentences_in(text)) {
    const auto begin = static_cast<std::size_t>(sentence.data() - text.data());
    const bool follows_lost =
        lost_last && starts_with(terms_in(text, sentence), "it|he|she|his|her|its");
    const std::string kept = follows_lost ? "" : rest_of_sentence(sentence, request);
    lost_last = kept.empty();
    rest += joined({text.substr(copied, begin - copied), kept});
    copied = begin + sentence.size();
  }
  rest += text.substr(copied);
  return is_blank(rest) && !is_blank(text) ? "" : rest;
}

}  // namespace memory_lab
