#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// The sentence of a message that a question is after, and a way to know it in other words.
class Clue {
 public:
  /// Takes the sentence that shares most words with the question, or else the most specific.
  Clue(std::string_view said, std::string_view question);

  [[nodiscard]] const std::string& sentence() const { return sentence_; }

  /// Whether the text holds all its telling words, or states the same about the user.
  [[nodiscard]] bool is_in(std::string_view text) const;

 private:
  std::string sentence_;
  std::vector<std::string> words_;
};

}  // namespace memory_lab
