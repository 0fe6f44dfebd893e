#include "core/short_term/history.hpp"

#include <utility>

namespace memory_lab {

void History::append(Message message) {
  const std::size_t place = size();
  const Tokens tokens = tokens_in(message);
  if (message.role == Role::system) {
    system_places_.push_back(place);
    system_tokens_ += tokens;
  }
  pair_tools(message, place);
  tokens_before_.push_back(tokens_before_.back() + tokens);
  turns_.push_back({.message = std::move(message), .tokens = tokens});
}

void History::pair_tools(const Message& message, std::size_t place) {
  for (const ToolCall& call : message.tool_calls) {
    open_calls_[call.id] = place;
    ++results_due_[place];
  }
  if (const auto call = open_calls_.find(message.tool_call_id); call != open_calls_.end()) {
    const std::size_t caller = call->second;
    callers_[place] = caller;
    results_[caller].push_back(place);
    if (--results_due_[caller] == 0) results_due_.erase(caller);
    open_calls_.erase(call);
  }
}

bool History::is_unpaired(std::size_t place, std::size_t first) const {
  if (turns_[place].message.role != Role::tool) return results_due_.contains(place);
  const auto caller = callers_.find(place);
  return caller == callers_.end() || caller->second < first ||
         results_due_.contains(caller->second);
}

std::vector<std::size_t> History::group_of(std::size_t place) const {
  if (is_unpaired(place, 0)) return {};
  const std::size_t caller = callers_.contains(place) ? callers_.at(place) : place;
  std::vector<std::size_t> group{caller};
  if (const auto results = results_.find(caller); results != results_.end()) {
    group.insert(group.end(), results->second.begin(), results->second.end());
  }
  return group;
}

}  // namespace memory_lab
