#include "core/base/json/parser.hpp"

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "core/base/limits.hpp"
#include "core/base/text/utf8.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

using Json = nlohmann::json;

/// This is more than any file that the core saves can hold, yet few enough to fit in memory.
constexpr std::size_t max_values = 12'000'000;

Error syntax_error(std::string_view text, std::size_t offset, std::size_t first_line) {
  const std::string_view before = text.substr(0, offset);
  const auto line = first_line + static_cast<std::size_t>(std::ranges::count(before, '\n'));
  const std::size_t line_start = before.rfind('\n') + 1;  // npos + 1 is 0.
  const std::size_t column = count_characters(before.substr(line_start)) + 1;
  const std::string place = "line " + std::to_string(line) + ", column " + std::to_string(column);
  return {ErrorCode::invalid_file, offset < text.size()
                                       ? "The text is not valid JSON at " + place + '.'
                                       : "The JSON is cut off: it ends at " + place + '.'};
}

/// Builds a JSON value from nlohmann's SAX events, and enforces the limits. The library's own
/// builder has no limits, and its variant with a callback takes quadratic time on a long list of
/// objects.
class LimitedBuilder {
 public:
  explicit LimitedBuilder(Json& root) : root_(&root) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return add(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  static bool binary(const Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(Json::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& /*error*/) {
    error_offset_ = bytes_read - 1;
    return false;
  }

  [[nodiscard]] std::size_t error_offset() const { return error_offset_; }

 private:
  Json& next_value() {
    if (open_.empty()) return *root_;
    Json& parent = *open_.back();
    if (parent.size() == limits::items) {
      throw Error(ErrorCode::too_large, "A list is longer than the limit of 200,000 items.");
    }
    if (++values_ > max_values) {
      throw Error(ErrorCode::too_large, "The JSON holds more than 12 million values.");
    }
    return parent.is_array() ? parent.emplace_back() : parent[key_];
  }

  bool add(Json value) {
    next_value() = std::move(value);
    return true;
  }

  bool open(Json::value_t type) {
    if (open_.size() == limits::nesting) {
      throw Error(ErrorCode::too_large, "The JSON is nested deeper than the limit of 64 levels.");
    }
    Json& container = next_value();
    container = Json(type);
    open_.push_back(&container);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  Json* root_;
  std::vector<Json*> open_;
  std::string key_;
  std::size_t values_ = 0;
  std::size_t error_offset_ = 0;
};

}  // namespace

std::string_view without_bom(std::string_view text) {
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  return text.starts_with(bom) ? text.substr(bom.size()) : text;
}

Json parse_json(std::string_view text, std::size_t first_line) {
  check_file_size(text.size());
  text = without_bom(text);

  Json root;
  LimitedBuilder builder(root);
  if (!Json::sax_parse(text, &builder)) {
    throw syntax_error(text, builder.error_offset(), first_line);
  }
  // The parser treats a NUL byte as the end of the text, and would ignore what follows it.
  if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) {
    throw syntax_error(text, nul, first_line);
  }
  return root;
}

}  // namespace memory_lab
