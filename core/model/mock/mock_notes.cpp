#include "core/model/mock/mock_notes.hpp"

#include <algorithm>

#include "core/base/spacing.hpp"
#include "core/base/text/pieces.hpp"
#include "core/base/text/unicode.hpp"
#include "core/base/text/words.hpp"
#include "core/language/change_cues.hpp"
#include "core/language/questions.hpp"
#include "core/language/statements.hpp"
#include "core/language/superseding.hpp"
#include "core/language/voice.hpp"

namespace memory_lab {
namespace {

constexpr std::size_t max_questions = 12;
constexpr std::size_t max_notes = 8;
constexpr std::size_t max_sentence_bytes = 1000;

/// Names the file for an attribute. Attributes share a file if one can contradict or answer for the
/// other.
std::string file_name_for(std::string_view subject, std::string_view attribute) {
  if (attribute == attributes::dislikes) attribute = attributes::likes;
  if (attribute == attributes::origin) attribute = attributes::home;
  return comparable(joined({subject, " ", attribute}));
}

/// Returns the statement's clause if it makes sense alone, and otherwise the whole sentence. For
/// example, "and love hiking" does not make sense alone.
std::string_view words_for(const Statement& statement, std::string_view sentence) {
  if (!statement.is_believed()) return sentence;
  const std::string_view clause = sentence.substr(statement.begin, statement.end - statement.begin);
  for (const Statement& alone : statements_in(clause)) {
    if (slot_of(alone) == slot_of(statement) && alone.negated == statement.negated) return clause;
  }
  return sentence;
}

void add_note(std::vector<Entry>& notes, EntryType type, std::string_view topic,
              std::string_view words) {
  const std::string id = id_from(topic);
  const std::string line = one_line(words);
  for (Entry& note : notes) {
    if (note.id != id) continue;
    if (!note.text.ends_with(line)) note.text += joined({"\n", line});
    return;
  }
  if (notes.size() < max_notes) notes.push_back({.type = type, .id = id, .text = line});
}

}  // namespace

EntryFilter::EntryFilter(std::string_view message) {
  std::string asked;
  for (const Question& question : questions_in(message, max_questions)) {
    asks_ = true;
    everything_ = everything_ || question.topic == Topic::everything;
    asked += joined({file_name_for(question.subject, question.attribute), " "});
  }
  if (asks_) words_ = content_words(joined({asked, message}));
}

bool EntryFilter::covers(std::string_view index_line) const {
  const std::string_view name = between(index_line, "[", "]");
  const std::string_view after_link = index_line.substr(index_line.find(')') + 1);
  for (const std::string& word : content_words(joined({name, " ", after_link}))) {
    if (std::ranges::find(words_, word) != words_.end()) return true;
  }
  return everything_;
}

std::vector<Entry> notes_on(std::string_view message) {
  constexpr std::string_view cue = "remember ";
  std::vector<Entry> notes;
  for (const std::string_view sentence : own_sentences(message)) {
    if (sentence.size() > max_sentence_bytes) continue;
    const std::vector<Statement> statements = statements_in(sentence);
    for (const Statement& statement : statements) {
      if (statement.attribute == attributes::name && !statement.is_believed() &&
          !holds_correction(terms_in(sentence, sentence)))
        continue;
      add_note(notes, EntryType::user, file_name_for(statement.subject, statement.attribute),
               words_for(statement, sentence));
    }
    const std::string opening = fold(sentence.substr(0, sentence.find(' ') + 1));
    if (statements.empty() && opening == cue && !sentence.ends_with('?')) {
      std::string_view rest = sentence.substr(sentence.find(' ') + 1);
      if (rest.starts_with("that ")) rest.remove_prefix(rest.find(' ') + 1);
      add_note(notes, EntryType::reference, rest, rest);
    }
  }
  return notes;
}

bool is_news(const Entry& note, std::span<const std::string_view> lines) {
  std::string text;
  for (const std::string_view line : lines) {
    if (!line.empty()) text += joined({"\n", line});
  }
  return !text.ends_with(joined({"\n", note.text}));
}

std::string_view line_outdated_by(const Entry& note, std::span<const std::string_view> lines) {
  const std::vector<Statement> newer = statements_in(note.text);
  const auto is_superseded = [&](const Statement& older) {
    return std::ranges::any_of(newer, [&](const Statement& own) { return supersedes(own, older); });
  };
  std::string_view outdated;
  for (const std::string_view line : lines) {
    const std::vector<Statement> stated = statements_in(line);
    if (std::ranges::any_of(stated, is_superseded)) {
      outdated = std::ranges::all_of(stated, is_superseded) ? line : std::string_view();
    }
  }
  const auto matches =
      std::ranges::count_if(lines, [&](std::string_view line) { return holds(line, outdated); });
  return matches == 1 ? outdated : std::string_view();
}

}  // namespace memory_lab
