#include "core/language/voice.hpp"

#include <algorithm>
#include <cstddef>

#include "core/base/text/sentences.hpp"
#include "core/language/patterns.hpp"
#include "core/language/terms.hpp"

namespace memory_lab {
namespace {

/// Before a colon, these words show that someone else's text follows.
constexpr Pattern introduces_text =
    "e-mail|email|mail|message|text|texted|letter|post|posted|tweet|review|comment|bio|profile|"
    "wrote|writes|said|says|sent|replied|reads|quote|lyrics|poem|story|essay|paragraph|sentence|"
    "example|sample|template|handout|transcript|draft|paste|pasted|pasting|forwarded|fwd|"
    "translate|proofread|rewrite|summarise|summarize|(fix|correct|check|edit|read|got|found) this";
constexpr Pattern speaks_of_self =
    "[as|like] i (said|wrote) :|[the] user said|my [*] (e-mail|email|bio) [address] [is] :|"
    "(e-mail|email) : * $";
constexpr Pattern opens_letter = "(from|subject) :|dear * [*] (,|:) $|- - -";
constexpr Pattern opens_role_play =
    "[ok|okay|now|so] [,] [let 's|let us|lets|just|please] (pretend|imagine|suppose|role-play|"
    "roleplay|hypothetically)|let 's (say|play)|for this (role-play|roleplay|game)";
constexpr Pattern gives_a_title = "is|are|called|named|titled";

/// Whether the rest of the text, from this sentence on, is not the writer's own.
bool hands_over(Terms sentence) {
  if (starts_with(sentence, opens_letter) || starts_with(sentence, opens_role_play)) return true;
  const std::size_t colon = position_of(sentence, ":");
  if (colon == sentence.size() || starts_with(sentence, speaks_of_self)) return false;
  const Terms after = sentence.subspan(colon + 1);
  const bool is_time = !after.empty() && after[0].begin == sentence[colon].end && is_word(after[0]);
  // A quotation, a block or a quoted line shows for itself where it ends.
  return !is_time && !starts_with(after, "\"|“") &&
         contains(sentence.first(colon), introduces_text);
}

/// Follows quotation marks from one sentence to the next.
class Quotations {
 public:
  /// Whether a part of the sentence lies inside a quotation of someone's speech.
  bool holds_speech(Terms sentence) {
    bool found = false;
    for (std::size_t at = 0; at < sentence.size(); ++at) {
      const Terms rest = sentence.subspan(at);
      const bool touches_last = at > 0 && sentence[at - 1].end == rest[0].begin;
      if (open_ && starts_with(rest, "\"|”|»|'|`") && (touches_last || rest[0].folded != "'")) {
        open_ = false;
      } else if (!open_ && starts_with(rest, "\"|“|«|'|`") &&
                 !(touches_last && is_word(sentence[at - 1]))) {
        open_ = true;
        is_title_ = ends_with(sentence.first(at), gives_a_title);
      } else if (open_ && !is_title_) {
        found = found || starts_with(rest, "i|my|we|our|me");
      }
    }
    return found;
  }

 private:
  bool open_ = false;
  bool is_title_ = false;
};

bool starts_marked_block(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \r\n"), text.size()));
  return text.starts_with("```") || text.starts_with('>') || text.starts_with('"');
}

}  // namespace

std::vector<std::string_view> own_sentences(std::string_view text) {
  std::vector<std::string_view> own;
  Quotations quotations;
  bool in_code = false;
  std::size_t quoted_until = 0;
  for (const std::string_view sentence : sentences_in(text)) {
    const auto begin = static_cast<std::size_t>(sentence.data() - text.data());
    if (begin < quoted_until) continue;
    if (sentence.starts_with('>')) quoted_until = text.find('\n', begin);
    bool is_marked = in_code || begin < quoted_until;
    for (auto at = sentence.find("```"); at != sentence.npos; at = sentence.find("```", at + 3)) {
      in_code = !in_code;
      is_marked = true;
    }
    if (is_marked) continue;
    const std::vector<Term> terms = terms_in(text, sentence);
    if (quotations.holds_speech(terms)) continue;
    if (!hands_over(terms)) {
      own.push_back(sentence);
    } else if (!starts_marked_block(text.substr(begin + sentence.size()))) {
      break;
    }
  }
  return own;
}

}  // namespace memory_lab
