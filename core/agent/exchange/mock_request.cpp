#include "core/agent/exchange/mock_request.hpp"

#include "core/base/spacing.hpp"
#include "core/model/prompt_text/summary_text.hpp"
#include "core/short_term/summary/extract.hpp"
#include "core/short_term/summary/summary_request.hpp"

namespace memory_lab {

std::string mock_summary(const ModelRequest& request) {
  History history;
  for (const Message& message : request.messages) {
    for (const auto& [speaker, text] : lines_of_summary(message.content)) {
      if (!text.ends_with(':')) history.append({.role = speaker, .content = std::string(text)});
    }
  }
  SentenceIndex sentences;
  sentences.catch_up(history);
  std::string summary;
  for (const Quotation& quotation :
       extract(sentences, 0, history.size(), characters_in(most_to_fold))) {
    if (quotation.is_key_fact) summary += quotation.text + ' ';
  }
  return one_line(summary);
}

}  // namespace memory_lab
