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

void check_file(std::string_view path, std::size_t bytes) {
  if (bytes > Folder::max_file_bytes) {
    throw Error(ErrorCode::too_large, joined({path, " would pass the limit of 100 KB a file."}));
  }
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

std::ranges::subrange<Folder::Contents::const_iterator> Folder::below(
    std::string_view directory) const {
  // The byte 0xFF never occurs in UTF-8, so it sorts after every name.
  return {contents_.lower_bound(directory),
          contents_.lower_bound(std::string_view(joined({directory, "\xFF"})))};
}

Folder Folder::excerpt(std::initializer_list<std::string_view> paths) const {
  Folder part;
  const auto copy = [&](std::string_view path) {
    if (const std::string* text = file(path)) part.contents_[std::string(path)] = *text;
  };
  for (const std::string_view path : paths) {
    const std::string whole = joined({path, "/"});
    for (const auto& [own, text] : below(whole)) part.contents_[own] = text;
    for (std::size_t slash = 0; (slash = whole.find('/', slash + 1)) != std::string::npos;) {
      copy(std::string_view(whole).substr(0, slash));
      copy(std::string_view(whole).substr(0, slash + 1));
    }
  }
  part.bytes_ = bytes_;
  part.paths_left_out_ = paths_left_out_ + contents_.size() - part.contents_.size();
  return part;
}

void Folder::put(std::string_view path, std::string text) {
  check_text(text, "text");
  store(path, std::move(text));
}

void Folder::append(std::string_view path, std::string_view text) {
  check_text(text, "text");
  std::string& whole = contents_[std::string(path)];
  check_file(path, whole.size() + text.size());
  whole += text;
  bytes_ += text.size();
}

void Folder::store(std::string_view path, std::string text) {
  const bool is_directory = path.ends_with('/');
  const std::string plain = checked_path(path.substr(0, path.size() - (is_directory ? 1 : 0)));
  check_file(plain, text.size());
  if (is_directory ? !text.empty() : has_directory(plain)) refuse_clash(plain);

  const std::string whole = is_directory ? plain + '/' : plain;
  for (std::size_t slash = memory_root.size();
       (slash = whole.find('/', slash + 1)) != std::string::npos;) {
    const std::string_view above = std::string_view(whole).substr(0, slash);
    if (file(above) != nullptr) refuse_clash(above);
    contents_.try_emplace(joined({above, "/"}));
  }
  if (!is_directory) {
    std::string& stored = contents_[plain];
    bytes_ = bytes_ - stored.size() + text.size();
    stored = std::move(text);
  }
  if (contents_.size() + paths_left_out_ > max_paths) refuse_size();
}

void Folder::remove(std::string_view path) {
  const auto inside = below(joined({path, path.ends_with('/') ? "" : "/"}));
  for (const auto& [own, text] : inside) bytes_ -= text.size();
  contents_.erase(inside.begin(), inside.end());
  if (const auto found = contents_.find(path); found != contents_.end()) {
    bytes_ -= found->second.size();
    contents_.erase(found);
  }
}

void Folder::apply(std::span<const FileChange> changes) { apply(event_for(changes)); }

void Folder::apply(const FilesChanged& event) {
  // An edit may copy from a file that the same event removes, so all texts are made first.
  std::vector<FileChange> changes;
  std::size_t bytes = 0;
  for (const FileEdit& edit : event.edits) {
    changes.push_back({.path = edit.path, .text = text_after(edit, file(edit.source()))});
    if (changes.back().text) bytes += changes.back().text->size();
    if (bytes > max_bytes) refuse_size();
  }
  for (const FileChange& change : changes) {
    if (!change.text) remove(change.path);
  }
  for (FileChange& change : changes) {
    if (change.text) store(change.path, *std::move(change.text));
  }
  check_size();
}

void Folder::check_size() const {
  if (bytes_ > max_bytes) refuse_size();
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
