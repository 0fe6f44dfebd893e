#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace memory_lab {

/// Writes JSON straight into a string, so that saving builds no second copy of the state and the
/// same state always gives the same bytes.
///
/// A type says how it is written with one free function: `names_of` for an enum, `text_of` for a
/// value that is written as a string, or `write_fields` for an object.
class JsonWriter {
 public:
  enum class Layout : std::uint8_t { compact, indented };

  explicit JsonWriter(Layout layout = Layout::compact) : layout_(layout) {}

  template <class T>
  void value(const T& item) {
    if constexpr (std::same_as<T, bool>) {
      literal(item ? "true" : "false");
    } else if constexpr (std::integral<T>) {
      literal(std::to_string(item));
    } else if constexpr (std::floating_point<T>) {
      number(item);
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      string(item);
    } else if constexpr (std::is_enum_v<T>) {
      string(names_of(item).at(static_cast<std::size_t>(item)));
    } else if constexpr (requires { text_of(item); }) {
      string(text_of(item));
    } else if constexpr (requires { std::begin(item); }) {
      array([&] {
        for (const auto& element : item) value(element);
      });
    } else {
      object([&] { write_fields(*this, item); });
    }
  }

  template <class T>
  void field(std::string_view name, const T& item) {
    key(name).value(item);
  }

  /// Leaves the field out when there is no value.
  template <class T>
  void field(std::string_view name, const std::optional<T>& item) {
    if (item) field(name, *item);
  }

  template <class T>
  void field_unless_empty(std::string_view name, const T& item) {
    if (!item.empty()) field(name, item);
  }

  /// Starts a field, whose value is whatever is written next.
  JsonWriter& key(std::string_view name);

  void object(std::invocable auto write_members) {
    open('{');
    write_members();
    close('}');
  }

  void array(std::invocable auto write_items) {
    open('[');
    write_items();
    close(']');
  }

  /// Ends one line of JSON Lines, or a whole file.
  void end_line();

  [[nodiscard]] std::string take() &&;

 private:
  enum class Position : std::uint8_t { first, later, after_key };

  void literal(std::string_view text);
  void number(double item);
  void string(std::string_view text);
  void open(char bracket);
  void close(char bracket);
  void start_item();
  void break_line();
  void escape(char byte);

  std::string text_;
  std::size_t depth_ = 0;
  Layout layout_;
  Position position_ = Position::first;
};

/// One value as compact JSON.
template <class T>
std::string to_json(const T& item) {
  JsonWriter json;
  json.value(item);
  return std::move(json).take();
}

}  // namespace memory_lab
