#pragma once

#include <concepts>
#include <string_view>
#include <utility>
#include <variant>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"

// A variant, or a variant of variants, as one JSON object whose field "type" names the alternative.

namespace memory_lab {

/// An alternative needs a name, a writer and a reader, so nothing is saved that cannot be loaded.
template <class T>
concept Tagged = requires(T value, JsonWriter& json, JsonObject& fields) {
  { T::type } -> std::convertible_to<std::string_view>;
  write_fields(json, value);
  read_fields(fields, value);
};

template <Tagged T>
void write_tagged(JsonWriter& json, const T& value) {
  json.field("type", T::type);
  write_fields(json, value);
}

template <class... Alternatives>
void write_tagged(JsonWriter& json, const std::variant<Alternatives...>& value) {
  std::visit([&](const auto& alternative) { write_tagged(json, alternative); }, value);
}

/// Reads the fields into `value` if `type` is its name, and says whether it was.
template <Tagged T>
bool read_tagged(JsonObject& fields, std::string_view type, T& value) {
  if (type != T::type) return false;
  read_fields(fields, value);
  return true;
}

template <class... Alternatives>
bool read_tagged(JsonObject& fields, std::string_view type, std::variant<Alternatives...>& value) {
  const auto try_to_read = [&](auto alternative) {
    if (!read_tagged(fields, type, alternative)) return false;
    value = std::move(alternative);
    return true;
  };
  return (try_to_read(Alternatives{}) || ...);
}

}  // namespace memory_lab
