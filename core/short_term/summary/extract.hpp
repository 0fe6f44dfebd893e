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
  /// Whether it reads as a fact rather than as chat, or is needed by a sentence that does.
  bool is_key_fact = false;
  /// The last turn that has a sentence which must stay together with this one.
  std::size_t tied_until = 0;
};

/// The offline summariser, which is extractive. It returns the most informative sentences of the
/// turns from `from` up to `to`, in their original order. Their transcript is at most `characters`
/// long. A list item comes only with its heading, and a statement only with its correction, unless
/// the reader sees that anyway, because it is in the turns from `shown_from` on.
std::vector<Quotation> extract(const SentenceIndex& index, std::size_t from, std::size_t to,
                               std::size_t characters, std::size_t shown_from);

/// Writes each quotation on a new line, with a label wherever the speaker changes.
std::string transcript_of(std::span<const Quotation> quotations);

}  // namespace memory_lab
