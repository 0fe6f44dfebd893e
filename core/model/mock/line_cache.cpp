#include "core/model/mock/line_cache.hpp"

#include <cstddef>
#include <unordered_map>

namespace memory_lab {
namespace {

constexpr std::size_t most_lines = 4096;
constexpr std::size_t most_bytes = std::size_t{512} * 1024;

struct Readings {
  std::unordered_map<std::string, LineReading> by_text;
  std::size_t bytes = 0;
};

}  // namespace

LineReading& reading_of(const MockLine& line) {
  thread_local Readings kept;
  std::string key(line.text);
  key += line.voice == Voice::assistant ? 'a' : 'u';
  if (const auto known = kept.by_text.find(key); known != kept.by_text.end()) return known->second;

  if (kept.by_text.size() >= most_lines || kept.bytes > most_bytes) {
    kept.by_text.clear();
    kept.bytes = 0;
  }
  kept.bytes += key.size();
  return kept.by_text[key];
}

}  // namespace memory_lab
