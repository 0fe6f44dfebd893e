#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/short_term/history.hpp"
#include "memory_lab/model.hpp"

namespace memory_lab {

/// A sentence of the conversation that a summary may quote.
struct Sentence {
  std::size_t turn = 0;
  Role role = Role::user;
  std::string text;
  /// Its words, as places in the index's vocabulary. Sorted, each once.
  std::vector<std::size_t> words;
  /// What it is worth before repetition is counted.
  double merit = 0;
};

/// Every sentence of a conversation, read once and ranked, so that finding the best of them costs
/// the same however long the conversation is. The ranking depends on the turns alone.
class SentenceIndex {
 public:
  /// Reads the turns that the history has gained.
  void catch_up(const History& history);

  [[nodiscard]] const Sentence& operator[](std::size_t place) const { return sentences_[place]; }

  /// The places of up to `count` of the best sentences of the turns `from` up to `to`, best first.
  [[nodiscard]] std::vector<std::size_t> best(std::size_t from, std::size_t to,
                                              std::size_t count) const;

  /// Merit, less what the conversation has worn out by using the same words again and again.
  [[nodiscard]] double worth(const Sentence& sentence) const;

 private:
  struct Usage {
    /// In how many sentences. An assistant's count for little, as they echo the user's facts.
    double sentences = 0;
    bool is_figure = false;
    bool is_small_talk = false;
  };

  /// Worth and place, so that the newer of two equal sentences ranks higher.
  using Ranking = std::set<std::pair<double, std::size_t>>;

  void add(std::size_t turn, Role role, std::string_view text);
  std::vector<std::size_t> count_words(std::string_view text, Role role);
  /// Returns whether the text states anything, and marks down the sentences that it corrects.
  bool note_statements(std::string_view text);

  std::size_t turns_read_ = 0;
  std::vector<Sentence> sentences_;
  /// By the worth that each sentence had when it was said.
  Ranking ranking_;
  std::map<std::string, std::size_t> vocabulary_;
  std::vector<Usage> usage_;
  /// The last sentence that stated nothing but a value for the slot.
  std::map<std::string, std::size_t> slots_;
};

}  // namespace memory_lab
