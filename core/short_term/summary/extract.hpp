#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/short_term/summary/sentence_index.hpp"

namespace memory_lab {

/// A sentence, or the start of one, as a summary quotes it.
struct Quotation {
  std::size_t turn = 0;
  Role role = Role::user;
  std::string text;
  /// Whether it reads as a fact rather than as chat.
  bool is_key_fact = false;
};

/// The offline summariser: the most informative sentences of the turns `from` up to `to` whose
/// transcript takes at most `characters`, in spoken order.
std::vector<Quotation> extract(const SentenceIndex& index, std::size_t from, std::size_t to,
                               std::size_t characters);

/// Each quotation after a line break, and after its speaker's label if the speaker has changed.
std::string transcript_of(std::span<const Quotation> quotations);

}  // namespace memory_lab
