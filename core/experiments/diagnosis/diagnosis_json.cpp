#include "core/experiments/diagnosis/diagnosis_json.hpp"

#include "core/base/json/settings_json.hpp"

namespace memory_lab {
namespace {

void write_finding(JsonWriter& json, const Finding& finding, const Settings& before) {
  json.field("cause", finding.cause);
  json.field("atTurn", finding.at_turn);
  json.field("rank", finding.rank);
  json.field("relevance", finding.relevance);
  json.field("threshold", finding.threshold);
  json.field("memoryId", finding.memory);
  json.field_unless_empty("path", finding.path);
  if (!finding.remedy) return;
  json.key("change").object([&] {
    json.key("settings").object([&] { write_changes(json, finding.remedy->settings, before); });
    json.field_unless_empty("remember", finding.remedy->remember);
    json.field("question", finding.remedy->question);
  });
}

}  // namespace

void write_fields(JsonWriter& json, const Diagnosis& diagnosis) {
  json.field("sentence", diagnosis.sentence);
  json.field("turn", diagnosis.turn);
  json.key("findings").array([&] {
    for (const Finding& finding : diagnosis.findings) {
      json.object([&] { write_finding(json, finding, diagnosis.settings); });
    }
  });
}

}  // namespace memory_lab
