#include "core/long_term/policies/writing/sensitive.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"
#include "core/language/patterns.hpp"

namespace memory_lab {
namespace {

constexpr Pattern harmless_label =
    "order|tracking|parcel|invoice|receipt|booking|reference|ref|ticket|confirmation|isbn|serial|"
    "student|matriculation|candidate|membership|library";

bool is_digit(char character) { return character >= '0' && character <= '9'; }
bool is_letter(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}
bool is_among(char character, std::string_view signs) {
  return signs.find(character) != signs.npos;
}

/// Splits the text into the longest runs of bytes that pass the test.
std::vector<std::string_view> runs_of(std::string_view text, bool (*belongs)(char)) {
  std::vector<std::string_view> runs;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && belongs(text[end]);) ++end;
    if (end > start) runs.push_back(text.substr(start, end - start));
  }
  return runs;
}

bool has_email(std::string_view text) {
  const auto belongs = [](char character) { return !is_among(character, " \t\r\n,;<>()"); };
  return std::ranges::any_of(runs_of(text, belongs), [](std::string_view run) {
    const std::size_t at = run.find('@', 1);
    const std::size_t dot = at == run.npos ? at : run.find('.', at + 2);
    return dot != run.npos && dot + 1 < run.size() && !is_digit(run[dot + 1]);
  });
}

bool looks_like_key(std::string_view run) {
  constexpr auto prefixes =
      std::to_array<std::string_view>({"sk-", "sk_", "pk_", "rk_", "ghp_", "gho_", "github_pat_",
                                       "glpat-", "hf_", "xox", "akia", "aiza", "eyj"});
  const auto starts_run = [&](std::string_view prefix) { return run.starts_with(prefix); };
  if (run.size() >= 10 && std::ranges::any_of(prefixes, starts_run)) return true;
  // Letters and digits alternate often in a random string, but rarely in a name.
  std::size_t changes = 0;
  for (std::size_t at = 1; at < run.size(); ++at) {
    if (is_letter(run[at - 1]) && is_digit(run[at])) ++changes;
  }
  return run.size() >= 20 && changes >= 3;
}

bool has_key(std::string_view text) {
  const auto belongs = [](char character) {
    return is_letter(character) || is_digit(character) || is_among(character, "-_");
  };
  return std::ranges::any_of(runs_of(text, belongs), looks_like_key) ||
         contains(terms_in(text, text),
                  "(password|passphrase|passcode|pin [number|code]|(api|secret|private|access) "
                  "(key|token)|api _ key) [for [the|my] *] (is|:|=) *|private key -");
}

/// Whether the number starts with a date such as "14.03.2027", or is a span of years.
bool is_date_or_span(std::string_view number) {
  const auto parts = runs_of(number.substr(0, number.find(' ')), is_digit);
  const auto is_year = [](std::string_view part) {
    return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
  };
  if (parts.size() == 2) return is_year(parts[0]) && is_year(parts[1]);
  return parts.size() == 3 && parts[1].size() <= 2 &&
         ((is_year(parts[0]) && parts[2].size() <= 2) ||
          (parts[0].size() <= 2 && parts[2].size() <= 4 && parts[2].size() % 2 == 0));
}

/// The last digit of a card number is a check digit, by Luhn's formula.
bool has_card_checksum(std::string_view number) {
  int sum = 0;
  bool doubles = false;
  for (std::size_t at = number.size(); at-- > 0;) {
    if (!is_digit(number[at])) continue;
    const int digit = (number[at] - '0') * (doubles ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
    doubles = !doubles;
  }
  return sum % 10 == 0;
}

/// `label` is the text just before the number, which often says what the number is.
std::optional<Sensitive> kind_of_number(std::string_view run, std::string_view label) {
  run.remove_prefix(std::min(run.find_first_not_of(" .-)"), run.size()));
  while (!run.empty() && !is_digit(run.back())) run.remove_suffix(1);
  const auto digits = std::ranges::count_if(run, is_digit);
  const bool decimal = std::ranges::count(run, '.') == 1 && run.find_first_of(" -") == run.npos;
  if (digits < 7 || decimal || is_date_or_span(run)) return std::nullopt;
  if (run[0] == '+') return Sensitive::phone;

  const std::vector<Term> words = terms_in(label, label);
  if (digits >= 13 && contains(words, "card|visa|mastercard|amex|account|iban"))
    return Sensitive::card;
  if (contains(words, "phone|mobile|cell|tel|telephone|whatsapp|call")) return Sensitive::phone;
  if (contains(words, harmless_label)) return std::nullopt;
  if (digits >= 13) return has_card_checksum(run) ? std::optional(Sensitive::card) : std::nullopt;
  const bool local = run.size() == static_cast<std::size_t>(digits) + 1 && run.size() >= 5 &&
                     !is_digit(run[run.size() - 5]);
  return digits >= 9 || local ? std::optional(Sensitive::phone) : std::nullopt;
}

}  // namespace

std::optional<Sensitive> sensitive_in(std::string_view text) {
  const std::string folded = fold(text);
  if (has_email(folded)) return Sensitive::email;
  if (has_key(folded)) return Sensitive::key;
  const auto belongs = [](char character) {
    return is_digit(character) || is_among(character, " .-+()");
  };
  for (const std::string_view run : runs_of(folded, belongs)) {
    constexpr std::size_t label_bytes = 40;
    const auto offset = static_cast<std::size_t>(run.data() - folded.data());
    const std::string_view before = std::string_view(folded).substr(0, offset);
    const std::size_t start =
        clip_bytes(before, before.size() - std::min(before.size(), label_bytes)).size();
    if (const auto kind = kind_of_number(run, before.substr(start))) return kind;
  }
  return std::nullopt;
}

}  // namespace memory_lab
