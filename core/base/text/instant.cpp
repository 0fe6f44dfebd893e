#include "memory_lab/instant.hpp"

#include <chrono>
#include <cstddef>
#include <string>

namespace memory_lab {
namespace {

namespace chrono = std::chrono;

/// Reads from the left, and remembers whether anything expected was missing.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool accept(char expected) {
    if (!rest_.starts_with(expected)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void expect(char expected) { failed_ |= !accept(expected); }

  [[nodiscard]] bool at_digit() const {
    return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9';
  }

  unsigned number(std::size_t digits, unsigned most) {
    unsigned value = 0;
    for (; digits > 0 && at_digit(); --digits) {
      value = (value * 10) + static_cast<unsigned>(rest_.front() - '0');
      rest_.remove_prefix(1);
    }
    failed_ |= digits > 0 || value > most;
    return value;
  }

  [[nodiscard]] bool read_everything() const { return !failed_ && rest_.empty(); }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

chrono::year_month_day scan_date(Scanner& scanner) {
  const chrono::year year(static_cast<int>(scanner.number(4, 9999)));
  scanner.expect('-');
  const chrono::month month(scanner.number(2, 12));
  scanner.expect('-');
  return year / month / chrono::day(scanner.number(2, 31));
}

chrono::milliseconds scan_fraction(Scanner& scanner) {
  unsigned total = 0;
  unsigned worth = 100;
  do {
    total += worth * scanner.number(1, 9);
    worth /= 10;
  } while (scanner.at_digit());
  return chrono::milliseconds(total);
}

chrono::milliseconds scan_clock(Scanner& scanner) {
  chrono::milliseconds time = chrono::hours(scanner.number(2, 23));
  scanner.expect(':');
  time += chrono::minutes(scanner.number(2, 59));
  if (scanner.accept(':')) {
    time += chrono::seconds(scanner.number(2, 59));
    if (scanner.accept('.')) time += scan_fraction(scanner);
  }
  return time;
}

chrono::minutes scan_zone(Scanner& scanner) {
  if (scanner.accept('Z')) return {};
  const bool behind = scanner.accept('-');
  if (!behind && !scanner.accept('+')) return {};
  chrono::minutes offset = chrono::hours(scanner.number(2, 23));
  if (scanner.accept(':') || scanner.at_digit()) offset += chrono::minutes(scanner.number(2, 59));
  return behind ? -offset : offset;
}

void append_padded(std::string& text, std::int64_t number, std::size_t digits, char after) {
  const std::string written = std::to_string(number);
  if (written.size() < digits) text.append(digits - written.size(), '0');
  text += written;
  text += after;
}

}  // namespace

std::optional<Instant> Instant::parse(std::string_view text) {
  Instant instant;
  if (text.size() > instant.text_.size()) return std::nullopt;

  Scanner scanner(text);
  const chrono::year_month_day date = scan_date(scanner);
  chrono::milliseconds time{};
  if (scanner.accept('T') || scanner.accept(' ')) {
    time = scan_clock(scanner);
    time -= scan_zone(scanner);
  }
  if (!scanner.read_everything() || !date.ok()) return std::nullopt;

  instant.size_ = text.copy(instant.text_.data(), text.size());
  instant.milliseconds_ = (chrono::sys_days(date).time_since_epoch() + time).count();
  return instant;
}

Instant days_after(const Instant& start, std::size_t days) {
  const auto since_1970 = chrono::milliseconds(start.milliseconds()) + chrono::days(days);
  const auto midnight = chrono::floor<chrono::days>(since_1970);
  const chrono::year_month_day date{chrono::sys_days(midnight)};
  const chrono::hh_mm_ss time(since_1970 - midnight);
  std::string text;
  append_padded(text, static_cast<int>(date.year()), 4, '-');
  append_padded(text, static_cast<unsigned>(date.month()), 2, '-');
  append_padded(text, static_cast<unsigned>(date.day()), 2, 'T');
  append_padded(text, time.hours().count(), 2, ':');
  append_padded(text, time.minutes().count(), 2, ':');
  append_padded(text, time.seconds().count(), 2, '.');
  append_padded(text, time.subseconds().count(), 3, 'Z');
  // Time stops rather than pass the year 9999, which could not be read back.
  return Instant::parse(text).value_or(start);
}

}  // namespace memory_lab
