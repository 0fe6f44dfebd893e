#include "memory_lab/memory.hpp"

#include <algorithm>

#include "core/base/text/unicode.hpp"

namespace memory_lab {
namespace {

bool is_exactly(const std::optional<std::string>& wanted, const std::string& actual) {
  return !wanted || *wanted == actual;
}

bool is_in_any_case(const std::optional<std::string>& wanted, const std::string& actual) {
  return !wanted || fold(*wanted) == fold(actual);
}

bool fits_content(const Filter& filter, const Memory& memory) {
  const Details& details = memory.details();
  const auto has_tag = [&](const std::string& tag) {
    return std::ranges::find(memory.tags, tag) != memory.tags.end();
  };
  return (!filter.kind || filter.kind == memory.kind) && is_exactly(filter.source, memory.source) &&
         is_exactly(filter.speaker, memory.speaker) &&
         is_in_any_case(filter.subject, details.subject) &&
         is_in_any_case(filter.attribute, details.attribute) &&
         is_in_any_case(filter.task, details.task) &&
         (!filter.trusted || filter.trusted == details.trusted) &&
         memory.importance.value_or(0) >= filter.min_importance.value_or(0) &&
         std::ranges::all_of(filter.tags, has_tag);
}

bool fits_time(const Filter& filter, const Instant& time) {
  return (!filter.from || time >= *filter.from) && (!filter.to || time <= *filter.to) &&
         (!filter.as_of || time <= *filter.as_of);
}

}  // namespace

bool Filter::admits(const Scope& scope) const {
  return is_exactly(user_id, scope.user_id) && is_exactly(agent_id, scope.agent_id) &&
         is_exactly(session_id, scope.session_id);
}

bool Filter::admits(const Memory& memory, const StoreRules& rules, const Instant& now) const {
  if (!admits(memory.scope) || !fits_content(*this, memory) || !fits_time(*this, memory.time)) {
    return false;
  }
  if (status == Status::all) return true;
  const auto retirement = rules.retirement(memory, as_of ? *as_of : now);
  const bool retired = retirement && (!as_of || retirement->time <= *as_of);
  return retired == (status == Status::retired);
}

bool Filter::looks_past_scope() const {
  return kind || source || speaker || subject || attribute || task || trusted || min_importance ||
         !tags.empty() || from || to || status != Status::live || as_of;
}

}  // namespace memory_lab
