#include "core/model/prompt_text/memory_labels.hpp"

#include "core/base/text/utf8.hpp"

namespace memory_lab {
namespace {

using namespace memory_labels;

/// Reads the note, if any, that ends the line and says when its text was said.
MemoryLabel with_suffix(MemoryLabel label, std::string_view line) {
  const std::size_t size = said_on.size() + day_size + 1;
  if (line.size() < label.size + size) return label;
  const std::string_view suffix = line.substr(line.size() - size);
  if (!suffix.starts_with(said_on) || !suffix.ends_with(')')) return label;
  label.suffix_size = size;
  if (!label.low_trust) label.said_on = suffix.substr(said_on.size(), day_size);
  return label;
}

}  // namespace

std::optional<MemoryLabel> label_of(std::string_view line) {
  if (line.starts_with(known)) return with_suffix({.size = known.size()}, line);
  if (line.starts_with(said)) return with_suffix({.size = said.size()}, line);
  const std::size_t detail_end = line.find(end);
  if (detail_end == std::string_view::npos) return std::nullopt;

  const std::size_t size = detail_end + end.size();
  const std::string_view label = line.substr(0, detail_end);
  if (label.starts_with(untrusted)) return with_suffix({.size = size, .low_trust = true}, line);
  if (label.starts_with(procedure)) {
    return MemoryLabel{.size = size, .task = label.substr(procedure.size())};
  }
  if (!label.starts_with(episode)) return std::nullopt;
  const std::string_view day = clip_bytes(label.substr(episode.size()), day_size);
  return MemoryLabel{.size = size, .low_trust = true, .said_on = day};
}

}  // namespace memory_lab
