#pragma once

#include "core/long_term/index/episodes/episode_index.hpp"
#include "core/long_term/index/terms/term_index.hpp"

namespace memory_lab {

/// People are often called by another name than the one on their messages. Returns the speaker who
/// answers when others greet someone with this word, or `no_row`. It takes two such greetings, and
/// the same speaker must answer all of them.
Row speaker_greeted_as(const TermIndex::Word& word, const EpisodeIndex& episodes);

}  // namespace memory_lab
