#include "core/long_term/recall/recorded_recall.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/long_term/recall/recall_json.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const RecordedScore& score) {
  json.field("relevance", score.relevance);
  json.field("parts", score.parts);
}

void read_fields(JsonObject& fields, RecordedScore& score) {
  score.relevance = fields.get("relevance").number();
  for (const JsonValue& item : fields.get("parts").items()) {
    JsonObject part = item.object();
    score.parts.push_back({part.get("kind").choice<ScoreKind>(), part.get("value").number()});
    part.finish();
  }
}

std::optional<RecordedScores> scores_to_record(const Recall& recall) {
  if (!needs_vectors(recall.method)) return std::nullopt;
  RecordedScores scores;
  for (const Hit& hit : recall.hits) scores.push_back({hit.relevance, hit.parts});
  return scores;
}

void repeat_recall(RecallIndex& index, std::span<const MemoryId> recalled,
                   const std::optional<RecordedScores>& scores) {
  if (!scores) return;
  std::vector<Candidate> answer;
  for (std::size_t at = 0; at < std::min(recalled.size(), scores->size()); ++at) {
    const auto& [relevance, parts] = (*scores)[at];
    answer.push_back({.id = recalled[at], .relevance = relevance, .parts = parts});
  }
  index.replay_answer(std::move(answer));
}

}  // namespace memory_lab
