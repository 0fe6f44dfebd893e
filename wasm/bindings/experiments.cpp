#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/agent/exchange/trace_json.hpp"
#include "core/agent/explain.hpp"
#include "core/base/json/settings_json.hpp"
#include "core/base/limits.hpp"
#include "core/experiments/compare/probes.hpp"
#include "core/experiments/compare/trial_json.hpp"
#include "core/experiments/crash/crash.hpp"
#include "core/experiments/diagnosis/ablation.hpp"
#include "core/experiments/diagnosis/diagnosis_json.hpp"
#include "core/long_term/store/store_json.hpp"
#include "wasm/bindings/agent.hpp"
#include "wasm/bindings/boundary.hpp"

namespace memory_lab::bindings {
namespace {

struct Loss {
  SavePolicy policy = SavePolicy::write_through;
  std::size_t disk_writes = 0;
  Js<std::vector<std::string>> lost;
};

Js<TrialResult> run(const std::string& json) { return to_js(run_trial(arguments_as<Trial>(json))); }

Js<Trace> trial_prompt(const std::string& json, std::size_t turn, const std::string& message) {
  check_text(message, "message");
  return to_js(trace_in_trial(arguments_as<Trial>(json), turn, message));
}

Js<std::vector<Probe>> questions(const std::string& json) {
  return to_array(probes_for(arguments_as<Trial>(json).turns));
}

Js<Diagnosis> why(const Agent& agent, const std::string& said, const std::string& question,
                  bool has_embedder, const std::string& now) {
  check_text(said, "said");
  check_text(question, "question");
  return to_js(diagnose(agent, {said, question, host_time(now), has_embedder}));
}

void apply_change(Agent& agent, const std::string& json, const std::string& remember,
                  const std::string& now) {
  apply_remedy(agent, {arguments_as(json, agent.state().settings()), remember}, host_time(now));
}

Js<Trace> ask_without(const Agent& agent, const std::string& json) {
  return to_js(read_arguments(json, [&](JsonObject& fields) {
    const JsonValue turn = fields.get("turn");
    std::optional<Trace> trace = explain(agent, turn.count());
    if (!trace) turn.reject("must be a reply that the journal holds");
    std::vector<std::size_t> struck;
    for (const JsonValue& part : fields.get("parts").items()) struck.push_back(part.count());
    return without_parts(*std::move(trace), struck, agent.state().short_term->history());
  }));
}

Loss crash(const Agent& agent, const std::string& json) {
  SavePolicy policy = agent.state().agent_settings.store.save;
  const std::size_t delay = read_arguments(json, [&](JsonObject& fields) {
    if (const auto save = fields.find("save")) policy = save->choice<SavePolicy>();
    const auto given = fields.find("afterMs");
    return given ? given->count() : 0;
  });
  const CrashLoss loss =
      simulate_crash(agent.journal().events(), policy, static_cast<std::int64_t>(delay));
  return {loss.policy, loss.disk_writes, id_array(loss.lost)};
}

}  // namespace

void bind_experiments(const AgentClass& agent) {
  using namespace emscripten;
  register_api_type<TrialResult>("TrialResult");
  register_api_type<Diagnosis>("Diagnosis");
  register_type<Js<std::vector<Probe>>>("Probe[]");
  value_object<Probe>("Probe").field("question", &Probe::question).field("answer", &Probe::answer);
  value_object<Loss>("CrashLoss")
      .field("save", &Loss::policy)
      .field("diskWrites", &Loss::disk_writes)
      .field("lost", &Loss::lost);

  function("runTrial(json)", guarded<run>);
  function("trialPrompt(json, turn, message)", guarded<trial_prompt>);
  function("questionsAbout(json)", guarded<questions>);
  agent.function("diagnose(said, question, hasEmbedder, now)", guarded<why>)
      .function("applyChange(json, remember, now)", guarded<apply_change>)
      .function("askWithout(json)", guarded<ask_without>)
      .function("simulateCrash(json)", guarded<crash>);
}

}  // namespace memory_lab::bindings
