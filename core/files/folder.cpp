#include "core/files/folder.hpp"

#include <utility>

#include "core/base/limits.hpp"
#include "core/base/text/pieces.hpp"
#include "core/files/path.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

[[noreturn]] void refuse_clash(std::string_view path) {
  throw Error(ErrorCode::invalid_argument,
              joined({path, " cannot be both a file and a directory."}));
}

[[noreturn]] void refuse_size() {
  throw Error(ErrorCode::too_large,
              "The folder would pass its limit of 2 MB, or of 1,000 files and directories.");
}

}  // namespace

const std::string* Folder::file(std::string_view path) const {
  const auto found = contents_.find(path);
  return found == contents_.end() ? nullptr : &found->second;
}

bool Folder::has_directory(std::string_view path) const {
  return path == memory_root || file(joined({path, "/"})) != nullptr;
}

bool Folder::has(std::string_view path) const {
  return file(path) != nullptr || has_directory(path);
}

void Folder::put(std::string_view path, std::string text) {
  const bool is_directory = path.ends_with('/');
  const std::string plain = checked_path(path.substr(0, path.size() - (is_directory ? 1 : 0)));
  if (text.size() > max_file_bytes) {
    throw Error(ErrorCode::too_large, joined({plain, " would pass the limit of 100 KB a file."}));
  }
  check_text(text, "text");
  if (is_directory ? !text.empty() : has_directory(plain)) refuse_clash(plain);

  const std::string whole = is_directory ? plain + '/' : plain;
  for (std::size_t slash = memory_root.size();
       (slash = whole.find('/', slash + 1)) != std::string::npos;) {
    const std::string_view above = std::string_view(whole).substr(0, slash);
    if (file(above) != nullptr) refuse_clash(above);
    contents_.try_emplace(joined({above, "/"}));
  }
  if (!is_directory) contents_[plain] = std::move(text);
  if (contents_.size() > max_paths) refuse_size();
}

void Folder::remove(std::string_view path) {
  const std::string inside = joined({path, path.ends_with('/') ? "" : "/"});
  std::erase_if(contents_, [&](const auto& entry) {
    return entry.first == path || entry.first.starts_with(inside);
  });
}

void Folder::apply(std::span<const FileChange> changes) {
  for (const FileChange& change : changes) {
    if (!change.text) remove(change.path);
  }
  for (const FileChange& change : changes) {
    if (change.text) put(change.path, *change.text);
  }
  check_size();
}

void Folder::check_size() const {
  std::size_t bytes = 0;
  for (const auto& [path, text] : contents_) bytes += text.size();
  if (bytes > max_bytes) refuse_size();
}

std::vector<FileChange> Folder::changes_to(const Folder& after) const {
  std::vector<FileChange> changes;
  for (const auto& [path, text] : contents_) {
    if (after.file(path) == nullptr) changes.push_back({.path = path, .before = text});
  }
  for (const auto& [path, text] : after.contents_) {
    const std::string* before = file(path);
    if (before != nullptr && *before == text) continue;
    changes.push_back({.path = path, .text = text});
    if (before != nullptr) changes.back().before = *before;
  }
  return changes;
}

}  // namespace memory_lab
