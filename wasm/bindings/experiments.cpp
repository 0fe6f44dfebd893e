#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/agent/agent.hpp"
#include "core/agent/exchange/trace_json.hpp"
#include "core/agent/explain.hpp"
#include "core/agent/state/state_json.hpp"
#include "core/experiments/compare/probes.hpp"
#include "core/experiments/compare/trial_json.hpp"
#include "core/experiments/diagnosis/diagnosis.hpp"
#include "core/experiments/diagnosis/strike.hpp"
#include "core/model/model_json.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

constexpr auto cause_names = std::to_array<std::string_view>(
    {"fell-out", "summary-lost", "never-stored", "no-shared-word", "outranked", "not-read"});

std::string run(const std::string& trial) { return to_json(run_trial(arguments_as<Trial>(trial))); }

std::string trial_prompt(const std::string& trial, const std::string& arguments) {
  return read_arguments(arguments, [&](JsonObject& fields) {
    return to_json(trace_in_trial(arguments_as<Trial>(trial), fields.get("turn").count(),
                                  fields.get("message").text()));
  });
}

std::string questions(const std::string& arguments) {
  return to_json(probes_for(arguments_as<Trial>(arguments).turns));
}

void write_finding(JsonWriter& json, const Finding& finding) {
  json.field("cause", cause_names.at(static_cast<std::size_t>(finding.cause)));
  json.field("atTurn", finding.at_turn);
  json.field("rank", finding.rank);
  if (!finding.remedy) return;
  json.key("change").object([&] {
    json.field("settings", finding.remedy->settings);
    json.field_unless_empty("remember", finding.remedy->remember);
    json.field("question", finding.remedy->question);
  });
}

std::string why(const Agent& agent, const std::string& arguments, const std::string& now) {
  const Diagnosis diagnosis = read_arguments(arguments, [&](JsonObject& fields) {
    return diagnose(agent.state(), fields.get("said").text(), fields.get("question").text(),
                    host_time(now));
  });
  JsonWriter json;
  json.object([&] {
    json.field("sentence", diagnosis.sentence);
    json.field("turn", diagnosis.turn);
    json.key("findings").array([&] {
      for (const Finding& finding : diagnosis.findings) {
        json.object([&] { write_finding(json, finding); });
      }
    });
  });
  return std::move(json).take();
}

std::string ask_without(const Agent& agent, const std::string& arguments) {
  return read_arguments(arguments, [&](JsonObject& fields) {
    const JsonValue turn = fields.get("turn");
    std::optional<Trace> trace = explain(agent, turn.count());
    if (!trace) turn.reject("must be a reply that the journal holds");
    std::vector<std::size_t> struck;
    for (const JsonValue& part : fields.get("parts").items()) struck.push_back(part.count());
    return to_json(without_parts(*std::move(trace), struck, agent.state().short_term->history()));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(experiments) {
  expose<run>("runTrial");
  expose<trial_prompt>("trialPrompt");
  expose<questions>("questionsAbout");
  expose<why>("diagnose");
  expose<ask_without>("askWithout");
}

}  // namespace memory_lab::bindings
