#pragma once

#include "core/language/key_words.hpp"
#include "core/language/patterns.hpp"
#include "core/language/questions.hpp"

// Sharing words with a question does not make a sentence its answer. These are the other tests.

namespace memory_lab {

inline constexpr Pattern speaker = "i|my|me|we|our|mine|user";

/// These words of a question say little about which sentence is meant.
inline constexpr Pattern general_word =
    "address|number|code|date|time|day|get|go|going|take|taking|make|use|using|usually|normally|"
    "often|say|said|mention|mentioned|start|started|currently|doing|like|living|planning|want|"
    "year|next|last|back|new|current|live|best|little|older|younger|big|thing|really|one|up|out|"
    "off|before|after|most|first|old|full|coming|happening";

/// Whether the terms hold the kind of answer that the question expects, such as a place or a
/// colour.
bool could_answer(Terms terms, Terms question);

/// Whether the question names a kind of thing, as "Which book do I like?" does.
bool asks_for_kind(const Question& question);

bool asks_for_name(const Question& question);
/// Whether the terms introduce a name, or have a capital that can only be a name's.
bool shows_name(Terms terms);
/// The same, but also true for a writer who uses no capitals and so gives no sign of a name.
bool may_hold_name(Terms terms);

/// Whether the sentence is about the person that the question asks about. `topic` has the
/// question's key words. In a sentence that `addresses_user`, "you" is the user.
bool is_about_same_person(Terms sentence, const Question& asked, const Stems& topic,
                          bool addresses_user);

}  // namespace memory_lab
