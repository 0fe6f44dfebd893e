#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/long_term/index/recall_index.hpp"
#include "core/long_term/recall/recall.hpp"

// A journal holds no vectors, so it keeps what they gave: the score of each memory recalled.

namespace memory_lab {

struct RecordedScore {
  double relevance = 0;
  std::vector<ScorePart> parts;
};

using RecordedScores = std::vector<RecordedScore>;

void write_fields(JsonWriter& json, const RecordedScore& score);
void read_fields(JsonObject& fields, RecordedScore& score);

/// Nothing, if the recall can be worked out again without a model.
std::optional<RecordedScores> scores_to_record(const Recall& recall);

/// Has a replayed index answer a search by meaning as the record says.
void repeat_recall(RecallIndex& index, std::span<const MemoryId> recalled,
                   const std::optional<RecordedScores>& scores);

}  // namespace memory_lab
