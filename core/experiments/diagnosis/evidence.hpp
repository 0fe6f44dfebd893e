#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// The sentence of a message that answers a question. It can be recognised even after a summary or
/// a memory has reworded it.
class Evidence {
 public:
  /// Chooses the sentence that shares the most words with the question, or else the most specific
  /// one.
  Evidence(std::string_view said, std::string_view question);

  [[nodiscard]] const std::string& sentence() const { return sentence_; }

  /// Whether the text has all the content words of the sentence, or makes the same statements.
  [[nodiscard]] bool is_in(std::string_view text) const;

 private:
  std::string sentence_;
  std::vector<std::string> words_;
};

}  // namespace memory_lab
