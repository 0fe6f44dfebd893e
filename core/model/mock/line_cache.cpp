#include "core/model/mock/line_cache.hpp"

#include <cstddef>
#include <unordered_map>

namespace memory_lab {
namespace {

constexpr std::size_t max_lines = 4096;
constexpr std::size_t max_bytes = std::size_t{512} * 1024;

struct LineCache {
  std::unordered_map<std::string, LineAnalysis> by_text;
  std::size_t bytes = 0;
};

}  // namespace

LineAnalysis& cached_analysis(const MockLine& line) {
  thread_local LineCache kept;
  std::string key(line.text);
  key += line.source == LineSource::assistant ? 'a' : 'u';
  if (const auto known = kept.by_text.find(key); known != kept.by_text.end()) return known->second;

  if (kept.by_text.size() >= max_lines || kept.bytes > max_bytes) {
    kept.by_text.clear();
    kept.bytes = 0;
  }
  kept.bytes += key.size();
  return kept.by_text[key];
}

}  // namespace memory_lab
