#include "memory_lab/settings.hpp"

#include <concepts>
#include <type_traits>

#include "core/base/limits.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

template <class Group>
void check_group(const Group& group);

template <class Value>
void check_value(const Value& value, std::string_view name, int most) {
  if constexpr (std::same_as<Value, std::string>) {
    check_text(value, name);
  } else if constexpr (std::is_enum_v<Value>) {
    const bool is_named = static_cast<std::size_t>(value) < names_of(value).size();
    if (!is_named) throw invalid_field(name, "is out of range");
  } else if constexpr (std::is_arithmetic_v<Value>) {
    // NaN fails both comparisons, and so is refused too.
    const bool in_range = static_cast<double>(value) >= 0 && static_cast<double>(value) <= most;
    if (!in_range) throw invalid_field(name, "is out of range");
  } else if constexpr (std::same_as<Value, MemoryId>) {
    if (!MemoryId::parse(text_of(value))) throw invalid_field(name, "is out of range");
  } else if constexpr (requires { value.has_value(); }) {
    if (value) check_value(*value, name, most);
  } else {
    check_group(value);
  }
}

template <class Group>
void check_group(const Group& group) {
  std::apply(
      [&](auto... field) { (check_value(group.*field.member, field.name, field.most), ...); },
      fields_of(group));
}

}  // namespace

void check_settings(const WindowSettings& settings) { check_group(settings); }

void check_settings(const AgentSettings& settings) { check_group(settings); }

}  // namespace memory_lab
