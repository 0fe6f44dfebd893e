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

/// The offline summariser, which is extractive. It returns the most informative sentences of the
/// turns from `from` up to `to`, in their original order. Their transcript is at most `characters`
/// long.
std::vector<Quotation> extract(const SentenceIndex& index, std::size_t from, std::size_t to,
                               std::size_t characters);

/// Writes each quotation on a new line, with a label wherever the speaker changes.
std::string transcript_of(std::span<const Quotation> quotations);

}  // namespace memory_lab
