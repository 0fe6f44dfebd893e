#include "core/files/entries.hpp"

#include <algorithm>

#include "core/base/json/parser.hpp"
#include "core/base/spacing.hpp"
#include "core/base/text/pieces.hpp"
#include "core/base/text/unicode.hpp"
#include "core/base/text/utf8.hpp"
#include "core/base/text/words.hpp"
#include "core/files/path.hpp"

namespace memory_lab {
namespace {

constexpr std::string_view ending = ".md";

std::string_view name_of(EntryType type) {
  return names_of(type).at(static_cast<std::size_t>(type));
}

/// Adds the items of "[a, b]", "a, b" or "- a".
void add_tags(std::string& tags, std::string_view list) {
  constexpr std::string_view around = " []\"'-";
  for (const std::string_view item : split(list, ',')) {
    const std::size_t start = item.find_first_not_of(around);
    if (start == std::string_view::npos) continue;
    tags += joined(
        {tags.empty() ? "" : ", ", item.substr(start, item.find_last_not_of(around) + 1 - start)});
  }
}

}  // namespace

std::string id_from(std::string_view text) {
  constexpr std::size_t max_words = 3;
  constexpr std::size_t max_word_bytes = 40;
  std::string id;
  std::size_t words = 0;
  for (Tokenizer tokenizer(text); words < max_words && tokenizer.next();) {
    const std::string_view word = tokenizer.word().folded;
    if (is_stop_word(word)) continue;
    id += joined({words++ == 0 ? "" : "-", clip_bytes(word, max_word_bytes)});
  }
  return id.empty() ? "note" : id;
}

std::string path_of(const Entry& entry) {
  return joined({memory_root, "/", name_of(entry.type), "/", entry.id, ending});
}

std::string file_text_of(const Entry& entry) {
  const std::string created = entry.created ? joined({"\ncreated: ", text_of(*entry.created)}) : "";
  return joined({"---\ntype: ", name_of(entry.type), "\nid: ", entry.id, created, "\ntags: [",
                 entry.tags, "]\n---\n", entry.text, entry.text.ends_with('\n') ? "" : "\n"});
}

bool is_entry_path(std::string_view path) {
  constexpr auto types = names_of(EntryType{});
  return fold(path).ends_with(ending) &&
         std::ranges::find(types, between(path, "/memories/", "/")) != types.end();
}

std::optional<std::string> tags_in(std::string_view file_text) {
  constexpr std::string_view key = "tags:";
  std::string tags;
  bool opened = false;
  bool in_tags = false;
  for (const std::string_view written : split(without_bom(file_text))) {
    const std::string line = one_line(written);
    if (line.empty()) continue;
    if (line == "---" && opened) return tags;
    if (line != "---" && !opened) break;
    opened = true;
    const bool starts_tags = fold(line).starts_with(key);
    in_tags = starts_tags || (in_tags && line.starts_with('-'));
    if (in_tags) add_tags(tags, std::string_view(line).substr(starts_tags ? key.size() : 0));
  }
  return std::nullopt;
}

std::string index_line(std::string_view path, std::string_view tags) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return joined({"- [", name.substr(0, name.size() - ending.size()), "](",
                 path.substr(memory_root.size() + 1), ")", tags.empty() ? "" : ": ", tags, "\n"});
}

std::string link_in(std::string_view line) {
  // A name may hold brackets of its own, as "notes (1).md" does.
  const std::string_view stem = between(line, "](", ".md)");
  std::string_view target = stem.empty() ? between(line, "](", ")") : stem;
  if (target.empty()) return {};
  if (target.starts_with("./")) target.remove_prefix(2);
  return joined({target.starts_with('/') ? "" : "/memories/", target, stem.empty() ? "" : ending});
}

std::string tag_line(std::span<const std::string> tags) {
  std::string line;
  for (const std::string& tag : tags) {
    if (!line.empty()) line += ", ";
    line += one_line(tag);
  }
  return line;
}

}  // namespace memory_lab
