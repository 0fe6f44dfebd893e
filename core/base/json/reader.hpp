#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/limits.hpp"
#include "memory_lab/error.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"

namespace memory_lab {

class JsonDocument;
class JsonObject;

/// A view of one value in a document. Asking for the wrong type throws an Error naming its field.
class JsonValue {
 public:
  JsonValue(const JsonDocument& document, const nlohmann::json& value)
      : document_(&document), value_(&value) {}

  /// No longer than a message may be.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] const std::string& text_of_any_length() const;
  [[nodiscard]] bool is_text(std::string_view text) const;
  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number() const;
  /// A whole number from 0 to `most`.
  [[nodiscard]] std::size_t count(std::size_t most = limits::count) const;
  [[nodiscard]] Instant instant() const;
  [[nodiscard]] MemoryId memory_id() const;
  [[nodiscard]] std::vector<JsonValue> items() const;
  [[nodiscard]] JsonObject object() const;

  /// One of the names that `names_of(Enum)` lists.
  template <class Enum>
  [[nodiscard]] Enum choice() const {
    return static_cast<Enum>(place_among(names_of(Enum{})));
  }

  /// An object, read over `start` by `read_fields(JsonObject&, T&)`. Other fields are refused.
  template <class T>
  [[nodiscard]] T as(T start = {}) const;

  template <class T>
  [[nodiscard]] std::vector<T> list_of() const {
    const std::vector<JsonValue> values = items();
    std::vector<T> list;
    list.reserve(values.size());
    for (const JsonValue& value : values) list.push_back(value.as<T>());
    return list;
  }

  /// Throws "`field` `problem`."
  [[noreturn]] void reject(std::string_view problem,
                           std::optional<ErrorCode> code = std::nullopt) const;

 private:
  friend class JsonObject;

  [[nodiscard]] std::size_t place_among(std::span<const std::string_view> names) const;

  const JsonDocument* document_;
  const nlohmann::json* value_;
};

/// Hands out an object's fields and notes which were asked for, so that several features can each
/// read their own and a misspelt one is still caught.
class JsonObject {
 public:
  /// The key must outlive this object, as a literal does.
  std::optional<JsonValue> find(std::string_view key);
  JsonValue get(std::string_view key);

  /// Refuses any field that nobody asked for.
  void finish() const;

  /// Runs one of the core's own checks, and places what it refuses within this object.
  void check(std::invocable auto rule) const {
    try {
      rule();
    } catch (const Error& error) {
      rethrow_here(error);
    }
  }

 private:
  friend class JsonValue;

  explicit JsonObject(JsonValue self) : self_(self) {}
  [[noreturn]] void rethrow_here(const Error& error) const;

  JsonValue self_;
  std::vector<std::string_view> asked_;
};

/// Parsed JSON, which the views above point into.
class JsonDocument {
 public:
  enum class Source : std::uint8_t { arguments, file };

  /// `line` is the text's place in a JSON Lines file, for the messages.
  JsonDocument(std::string_view text, Source source, std::optional<std::size_t> line = {});
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;
  ~JsonDocument();

  [[nodiscard]] JsonValue root() const { return {*this, *root_}; }
  /// The tree itself, for migrations. Changing it invalidates every view.
  [[nodiscard]] nlohmann::json& tree() { return *root_; }

 private:
  friend class JsonValue;
  friend class JsonObject;

  [[nodiscard]] std::string path_to(const nlohmann::json& value) const;
  [[noreturn]] void fail(ErrorCode code, const std::string& message, std::string_view field) const;

  std::unique_ptr<nlohmann::json> root_;
  Source source_;
  std::optional<std::size_t> line_;
};

template <class T>
T JsonValue::as(T start) const {
  JsonObject fields = object();
  read_fields(fields, start);
  fields.finish();
  return start;
}

}  // namespace memory_lab
