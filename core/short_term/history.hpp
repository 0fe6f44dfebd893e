#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "memory_lab/model.hpp"
#include "memory_lab/trace.hpp"

namespace memory_lab {

/// All the turns of a conversation. It keeps running totals, so that no query reads every turn.
class History {
 public:
  void append(Message message);

  [[nodiscard]] std::size_t size() const { return turns_.size(); }
  [[nodiscard]] const Turn& operator[](std::size_t place) const { return turns_[place]; }
  [[nodiscard]] std::span<const Turn> turns() const { return turns_; }

  /// The tokens of the turns from `from` up to, but not including, `to`.
  [[nodiscard]] Tokens tokens(std::size_t from, std::size_t to) const {
    return tokens_before_[to] - tokens_before_[from];
  }

  [[nodiscard]] std::span<const std::size_t> system_places() const { return system_places_; }
  [[nodiscard]] Tokens system_tokens() const { return system_tokens_; }

  /// Whether a turn is a tool call or result that lacks its other half among the turns from
  /// `first` on.
  [[nodiscard]] bool is_unpaired(std::size_t place, std::size_t first) const;

  /// Returns the turns that must be kept or dropped together with this one: a tool call and all its
  /// results, or else the turn alone. The result is empty if part of the group is missing.
  [[nodiscard]] std::vector<std::size_t> group_of(std::size_t place) const;

 private:
  void pair_tools(const Message& message, std::size_t place);

  std::vector<Turn> turns_;
  std::vector<Tokens> tokens_before_{0};
  std::vector<std::size_t> system_places_;
  Tokens system_tokens_ = 0;

  /// Maps the id of each unanswered call to the turn that made it.
  std::map<std::string, std::size_t> open_calls_;
  /// Maps each tool result to the turn that made its call.
  std::map<std::size_t, std::size_t> callers_;
  /// Maps each turn that made calls to the results that have arrived.
  std::map<std::size_t, std::vector<std::size_t>> results_;
  /// Maps each turn that made calls to the number of results that are still missing.
  std::map<std::size_t, std::size_t> results_due_;
};

}  // namespace memory_lab
