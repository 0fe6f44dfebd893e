#include "core/json/writer.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace memory_lab {
namespace {

void append_escaped(std::string& text, char byte) {
  constexpr std::string_view special = "\"\\\b\f\n\r\t";
  constexpr std::string_view letters = "\"\\bfnrt";
  constexpr std::string_view hex = "0123456789abcdef";
  text += '\\';
  if (const std::size_t place = special.find(byte); place != std::string_view::npos) {
    text += letters[place];
  } else {
    const auto code = static_cast<unsigned char>(byte);
    text += "u00";
    text += hex[code / hex.size()];
    text += hex[code % hex.size()];
  }
}

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  text_ += layout_ == Layout::indented ? ": " : ":";
  position_ = Position::after_key;
  return *this;
}

void JsonWriter::end_line() {
  text_ += '\n';
  position_ = Position::first;
}

void JsonWriter::literal(std::string_view text) {
  start_item();
  text_ += text;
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
  text_ += '"';
  std::size_t copied = 0;
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    const char byte = text[offset];
    if (byte != '"' && byte != '\\' && static_cast<unsigned char>(byte) >= ' ') continue;
    text_ += text.substr(copied, offset - copied);
    append_escaped(text_, byte);
    copied = offset + 1;
  }
  text_ += text.substr(copied);
  text_ += '"';
}

void JsonWriter::open(char bracket) {
  start_item();
  text_ += bracket;
  ++depth_;
  position_ = Position::first;
}

void JsonWriter::close(char bracket) {
  --depth_;
  if (position_ == Position::later) break_line();
  text_ += bracket;
  position_ = Position::later;
}

void JsonWriter::start_item() {
  if (position_ == Position::later) text_ += ',';
  if (position_ != Position::after_key && depth_ > 0) break_line();
  position_ = Position::later;
}

void JsonWriter::break_line() {
  if (layout_ == Layout::compact) return;
  text_ += '\n';
  text_.append(2 * depth_, ' ');
}

}  // namespace memory_lab
