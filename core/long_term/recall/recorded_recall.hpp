#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/long_term/index/recall_index.hpp"
#include "core/long_term/recall/recall.hpp"

// A journal holds no vectors, so a search by meaning cannot be run again in a replay. The journal
// records the score of each recalled memory instead.

namespace memory_lab {

struct RecordedScore {
  double relevance = 0;
  std::vector<ScorePart> parts;
};

using RecordedScores = std::vector<RecordedScore>;

void write_fields(JsonWriter& json, const RecordedScore& score);
void read_fields(JsonObject& fields, RecordedScore& score);

/// Returns nothing if the recall can be computed again without a model.
std::optional<RecordedScores> scores_to_record(const Recall& recall);

/// Makes the index answer a search by meaning with the recorded memories and scores.
void repeat_recall(RecallIndex& index, std::span<const MemoryId> recalled,
                   const std::optional<RecordedScores>& scores);

}  // namespace memory_lab
