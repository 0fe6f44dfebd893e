#include "core/base/json/reader.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/json/parser.hpp"
#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

using Json = nlohmann::json;

/// Searches for the value's path only once something is wrong, so that reading pays nothing for it.
std::optional<std::string> path_within(const Json& node, const Json& target) {
  if (&node == &target) return "";
  if (const auto* members = node.get_ptr<const Json::object_t*>()) {
    for (const auto& [key, member] : *members) {
      if (const auto rest = path_within(member, target)) return '.' + key + *rest;
    }
  } else if (const auto* items = node.get_ptr<const Json::array_t*>()) {
    for (std::size_t place = 0; place < items->size(); ++place) {
      if (const auto rest = path_within((*items)[place], target)) {
        return '[' + std::to_string(place) + ']' + *rest;
      }
    }
  }
  return std::nullopt;
}

std::string listed(std::span<const std::string_view> names) {
  std::string list;
  for (const std::string_view name : names) {
    list += list.empty() ? "\"" : ", \"";
    list += name;
    list += '"';
  }
  return list;
}

}  // namespace

std::string JsonValue::text() const {
  const std::string& text = text_of_any_length();
  if (text.size() > limits::text_bytes) reject("is longer than 1 MB", ErrorCode::too_large);
  return text;
}

const std::string& JsonValue::text_of_any_length() const {
  const auto* text = value_->get_ptr<const std::string*>();
  if (text == nullptr) reject("must be text");
  return *text;
}

bool JsonValue::is_text(std::string_view text) const {
  return value_->is_string() && text_of_any_length() == text;
}

bool JsonValue::is_null() const { return value_->is_null(); }

bool JsonValue::boolean() const {
  if (!value_->is_boolean()) reject("must be true or false");
  return value_->get<bool>();
}

double JsonValue::number() const {
  if (!value_->is_number()) reject("must be a number");
  return value_->get<double>();
}

std::size_t JsonValue::count(std::size_t most) const {
  const double value = value_->is_number() ? number() : -1;
  if (value < 0 || value > static_cast<double>(most) || value != std::floor(value)) {
    reject("must be a whole number from 0 to " + std::to_string(most));
  }
  return static_cast<std::size_t>(value);
}

MemoryId JsonValue::memory_id() const {
  const auto id = MemoryId::parse(text());
  if (!id) reject("must be an id such as \"m1\"");
  return *id;
}

Instant JsonValue::instant() const {
  auto instant = value_->is_string() ? Instant::parse(text()) : std::nullopt;
  if (!instant) reject("must be an ISO 8601 time, such as \"2026-03-01T09:30:00Z\"");
  return *instant;
}

std::vector<JsonValue> JsonValue::items() const {
  const auto* array = value_->get_ptr<const Json::array_t*>();
  if (array == nullptr) reject("must be a list");
  std::vector<JsonValue> items;
  items.reserve(array->size());
  for (const Json& item : *array) items.emplace_back(*document_, item);
  return items;
}

JsonObject JsonValue::object() const {
  if (!value_->is_object()) reject("must be an object");
  return JsonObject(*this);
}

std::size_t JsonValue::place_among(std::span<const std::string_view> names) const {
  const auto found = value_->is_string() ? std::ranges::find(names, text()) : names.end();
  if (found == names.end())
    reject((names.size() > 1 ? "must be one of " : "must be ") + listed(names));
  return static_cast<std::size_t>(found - names.begin());
}

void JsonValue::reject(std::string_view problem, std::optional<ErrorCode> code) const {
  const std::string path = document_->path_to(*value_);
  const std::string subject = path.empty() ? "The JSON" : path;
  document_->fail(code.value_or(ErrorCode::invalid_argument),
                  subject + ' ' + std::string(problem) + '.', path);
}

std::optional<JsonValue> JsonObject::find(std::string_view key) {
  constexpr std::size_t usual_most_keys = 32;
  asked_.reserve(usual_most_keys);
  asked_.push_back(key);
  const auto& members = *self_.value_->get_ptr<const Json::object_t*>();
  const auto found = members.find(key);
  if (found == members.end()) return std::nullopt;
  return JsonValue(*self_.document_, found->second);
}

JsonValue JsonObject::get(std::string_view key) {
  const auto value = find(key);
  if (!value) rethrow_here(invalid_field(key, "is missing"));
  return *value;
}

void JsonObject::finish() const {
  constexpr std::size_t longest_shown = 60;
  for (const auto& [key, member] : *self_.value_->get_ptr<const Json::object_t*>()) {
    if (std::ranges::find(asked_, key) != asked_.end()) continue;
    rethrow_here(invalid_field(clip_characters(key, longest_shown),
                               "is not a known name. The known ones are " + listed(asked_)));
  }
}

void JsonObject::rethrow_here(const Error& error) const {
  const JsonDocument& document = *self_.document_;
  const std::string path = document.path_to(*self_.value_);
  if (error.field().empty()) document.fail(error.code(), error.what(), path);
  // A message about a field starts with that field's name.
  const std::string prefix = path.empty() ? "" : path + '.';
  document.fail(error.code(), prefix + error.what(), prefix + error.field());
}

JsonDocument::JsonDocument(std::string_view text, Source source, std::optional<std::size_t> line)
    : root_(std::make_unique<Json>(parse_json(text, line.value_or(1)))),
      source_(source),
      line_(line) {}

JsonDocument::~JsonDocument() = default;

std::string JsonDocument::path_to(const Json& value) const {
  const std::string path = path_within(*root_, value).value_or("");
  return path.starts_with('.') ? path.substr(1) : path;
}

void JsonDocument::fail(ErrorCode code, const std::string& message, std::string_view field) const {
  if (source_ == Source::file && code == ErrorCode::invalid_argument)
    code = ErrorCode::invalid_file;
  throw Error(code, line_ ? "Line " + std::to_string(*line_) + ": " + message : message, field);
}

}  // namespace memory_lab
