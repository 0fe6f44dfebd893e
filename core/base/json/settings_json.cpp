#include "core/base/json/settings_json.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <type_traits>

namespace memory_lab {
namespace {

template <class Value>
concept SettingsGroup = requires(Value value) { fields_of(value); };

/// These are always written. Any other setting is written only if it differs from its default,
/// which keeps a checkpoint short, and keeps its bytes the same when a setting is added.
constexpr auto always_written = std::to_array<std::string_view>(
    {"tokenBudget", "strategy", "contextWindow", "system", "memories", "instructions", "write",
     "read", "method", "k", "relevance", "recency", "importance"});

void for_each_field(const SettingsGroup auto& group, auto visit) {
  std::apply([&](auto... field) { (visit(field), ...); }, fields_of(group));
}

template <SettingsGroup Group>
void write_group(JsonWriter& json, const Group& group, std::string_view also_written = {}) {
  const Group defaults;
  for_each_field(group, [&](auto field) {
    const auto& value = group.*field.member;
    const bool changed = value != defaults.*field.member;
    if constexpr (SettingsGroup<decltype(value)>) {
      if (field.name.empty()) {
        write_group(json, value);
      } else if (changed) {
        json.key(field.name).object([&] { write_group(json, value); });
      }
    } else if (changed || field.name == also_written ||
               std::ranges::count(always_written, field.name) > 0) {
      json.field(field.name, value);
    }
  });
}

template <SettingsGroup Group>
void write_changed(JsonWriter& json, const Group& group, const Group& before) {
  for_each_field(group, [&](auto field) {
    const auto& value = group.*field.member;
    if (value == before.*field.member) return;
    if constexpr (SettingsGroup<decltype(value)>) {
      if (field.name.empty()) return write_changed(json, value, before.*field.member);
      json.key(field.name).object([&] { write_group(json, value); });
    } else {
      json.field(field.name, value);
    }
  });
}

void read_group(JsonObject& fields, SettingsGroup auto& group);

template <class Value>
void read_value(JsonValue given, Value& value, int most) {
  if constexpr (std::same_as<Value, std::string>) {
    value = given.text();
  } else if constexpr (std::same_as<Value, bool>) {
    value = given.boolean();
  } else if constexpr (std::is_enum_v<Value>) {
    value = given.choice<Value>();
  } else if constexpr (std::integral<Value>) {
    value = static_cast<Value>(given.count(static_cast<std::size_t>(most)));
  } else if constexpr (std::floating_point<Value>) {
    value = given.number();
    if (value < 0 || value > most)
      given.reject("must be a number from 0 to " + std::to_string(most));
  } else if constexpr (std::same_as<Value, MemoryId>) {
    value = given.memory_id();
  } else {
    JsonObject fields = given.object();
    read_group(fields, value);
    fields.finish();
  }
}

template <class Value>
void read_value(JsonValue given, std::optional<Value>& value, int most) {
  // "auto" takes a minimum that was set back to the method's own default.
  if (std::floating_point<Value> && given.is_text("auto")) return value.reset();
  read_value(given, value.emplace(), most);
}

void read_group(JsonObject& fields, SettingsGroup auto& group) {
  for_each_field(group, [&](auto field) {
    auto& value = group.*field.member;
    if constexpr (SettingsGroup<decltype(value)>) {
      if (field.name.empty()) return read_group(fields, value);
    }
    if (const auto given = fields.find(field.name)) read_value(*given, value, field.most);
  });
}

}  // namespace

void write_fields(JsonWriter& json, const Settings& settings) {
  write_fields(json, settings.window);
  write_fields(json, settings.agent);
}

void read_fields(JsonObject& fields, Settings& settings) {
  read_fields(fields, settings.window);
  read_fields(fields, settings.agent);
}

void write_changes(JsonWriter& json, const Settings& settings, const Settings& before) {
  write_changed(json, settings.window, before.window);
  write_changed(json, settings.agent, before.agent);
}

void write_fields(JsonWriter& json, const WindowSettings& settings) {
  const bool is_default = settings.strategy == WindowSettings{}.strategy;
  write_group(json, settings, is_default ? "" : "maxMessages");
}

void read_fields(JsonObject& fields, WindowSettings& settings) { read_group(fields, settings); }

void write_fields(JsonWriter& json, const AgentSettings& settings) { write_group(json, settings); }

void read_fields(JsonObject& fields, AgentSettings& settings) { read_group(fields, settings); }

void write_fields(JsonWriter& json, const Weights& weights) { write_group(json, weights); }

void write_fields(JsonWriter& json, const StoreSettings& settings) { write_group(json, settings); }

void read_fields(JsonObject& fields, SearchSettings& settings) { read_group(fields, settings); }

}  // namespace memory_lab
