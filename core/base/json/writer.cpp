#include "core/base/json/writer.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace memory_lab {
JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  put(':');
  if (layout_ == Layout::indented) put(' ');
  position_ = Position::after_key;
  return *this;
}

void JsonWriter::end_line() {
  put('\n');
  position_ = Position::first;
}

std::string JsonWriter::take() && {
  flush();
  return std::move(text_);
}

void JsonWriter::literal(std::string_view text) {
  start_item();
  for (const char byte : text) put(byte);
}

// nlohmann/json finds the digits itself, so they do not depend on the platform's printf. Calling
// dump() for them would link in its whole serializer.
void JsonWriter::number(double item) {
  std::array<char, 32> digits{};
  char* end = nlohmann::detail::to_chars(digits.data(), digits.data() + digits.size(), item);
  literal(std::string_view(digits.data(), end));
}

void JsonWriter::string(std::string_view text) {
  start_item();
  put('"');
  for (const char byte : text) {
    if (byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ') {
      put_escaped(byte);
    } else {
      put(byte);
    }
  }
  put('"');
}

void JsonWriter::open(char bracket) {
  start_item();
  put(bracket);
  ++depth_;
  position_ = Position::first;
}

void JsonWriter::close(char bracket) {
  --depth_;
  if (position_ == Position::later) break_line();
  put(bracket);
  position_ = Position::later;
}

void JsonWriter::start_item() {
  if (position_ == Position::later) put(',');
  if (position_ != Position::after_key && depth_ > 0) break_line();
  position_ = Position::later;
}

void JsonWriter::break_line() {
  if (layout_ == Layout::compact) return;
  put('\n');
  for (std::size_t column = 0; column < 2 * depth_; ++column) put(' ');
}

void JsonWriter::put(char byte) {
  if (held_ == buffer_.size()) flush();
  buffer_[held_++] = byte;
}

void JsonWriter::put_escaped(char byte) {
  constexpr std::string_view special = "\"\\\b\f\n\r\t";
  constexpr std::string_view letters = "\"\\bfnrt";
  constexpr std::string_view hex = "0123456789abcdef";
  put('\\');
  if (const std::size_t place = special.find(byte); place != std::string_view::npos) {
    return put(letters[place]);
  }
  const auto code = static_cast<unsigned char>(byte);
  for (const char letter : {'u', '0', '0', hex[code / hex.size()], hex[code % hex.size()]}) {
    put(letter);
  }
}

void JsonWriter::flush() { text_.append(buffer_.data(), std::exchange(held_, 0)); }

}  // namespace memory_lab
