#include "core/language/opt_outs.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/base/spacing.hpp"
#include "core/base/text/pieces.hpp"
#include "core/base/text/sentences.hpp"
#include "core/language/clauses.hpp"
#include "core/language/forget_requests.hpp"
#include "core/language/patterns.hpp"
#include "core/language/predicates.hpp"
#include "core/language/questions.hpp"
#include "core/language/topics.hpp"
#include "core/language/voice.hpp"
#include "core/language/word_classes.hpp"

namespace memory_lab {
namespace {

/// A sentence need not repeat these words to be the one that is meant.
constexpr std::string_view general_words =
    "code number thing stuff info information detail said name figure amount";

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
    return forget_request_in(terms_in(message, sentence)).has_value();
  });
}

std::optional<OptOut> take_opt_out(std::span<std::string> messages) {
  // The terms point into this copy, because the message itself is edited below.
  const std::string message = messages.back();  // NOLINT(*-unnecessary-copy-initialization)
  for (const std::string_view sentence : own_sentences(message)) {
    const std::vector<Term> terms = terms_in(message, sentence);
    const auto request = forget_request_in(terms);
    if (!request) continue;
    const std::string before = message.substr(0, request->whole.front().begin);
    const std::string after = message.substr(request->whole.back().end);
    if (request->is_about_everything()) {
      messages.back() = after;
      return OptOut{.everything = true};
    }
    if (!request->points_at_last()) {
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
