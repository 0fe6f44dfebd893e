#include "core/experiments/diagnosis/diagnosis_json.hpp"

#include "core/base/json/settings_json.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const Finding& finding) {
  json.field("cause", finding.cause);
  json.field("atTurn", finding.at_turn);
  json.field("rank", finding.rank);
  if (!finding.remedy) return;
  json.key("change").object([&] {
    json.field("settings", finding.remedy->settings);
    json.field_unless_empty("remember", finding.remedy->remember);
    json.field("question", finding.remedy->question);
  });
}

void write_fields(JsonWriter& json, const Diagnosis& diagnosis) {
  json.field("sentence", diagnosis.sentence);
  json.field("turn", diagnosis.turn);
  json.field("findings", diagnosis.findings);
}

}  // namespace memory_lab
