#include "core/agent/exchange/allotment.hpp"

#include <algorithm>
#include <utility>

#include "core/agent/exchange/prompt.hpp"
#include "core/base/text/tokens.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab {
namespace {

/// The shares that no dropping can shrink. `history` is all that they leave.
PlanReport fixed_shares(const Settings& settings, const std::string& message) {
  const ContextPlan& plan = settings.window.plan;
  const Tokens scale = std::min<Tokens>(plan.context_window, 32'000);
  PlanReport report{.context_window = plan.context_window,
                    .system = start_prompt(settings.agent.instructions, {}).tokens(),
                    .tools = plan.tools.value_or(scale / 32),
                    .message = estimate_tokens(message),
                    .reply = plan.reply.value_or(scale / 8)};
  if (report.system > plan.system) {
    throw Error(ErrorCode::over_budget,
                "The instructions take " + std::to_string(report.system) +
                    " tokens, but the plan gives them " + std::to_string(plan.system) +
                    ". Shorten them or raise their share.",
                "plan.system");
  }
  report.history =
      plan.context_window - report.system - report.tools - report.message - report.reply;
  return report;
}

[[noreturn]] void refuse(const PlanReport& report, Tokens system_turns) {
  throw Error(ErrorCode::over_budget,
              "This prompt does not fit a context window of " +
                  std::to_string(report.context_window) + " tokens: the system prompt takes " +
                  std::to_string(report.system + system_turns) + ", the message " +
                  std::to_string(report.message) + ", and " +
                  std::to_string(report.tools + report.reply) +
                  " are set aside for tools and the reply. Shorten it or use a larger window.",
              "plan.contextWindow");
}

}  // namespace

Allotment allot(const Settings& settings, const History& history, const std::string& message,
                std::vector<Hit> hits) {
  Allotment allotment{.window = settings.window};
  if (settings.window.plan.context_window == 0) {
    allotment.hits = std::move(hits);
    return allotment;
  }

  PlanReport report = fixed_shares(settings, message);
  // A window stays strictly under its budget, so system turns need one token more than they take.
  const Tokens system_turns = history.system_tokens() > 0 ? history.system_tokens() + 1 : 0;
  if (report.history < system_turns) refuse(report, system_turns);

  const Tokens room = std::min(settings.window.plan.memories, report.history - system_turns);
  for (Hit& hit : hits) {
    const Tokens tokens = start_prompt("", {&hit.memory, 1}).tokens();
    if (report.dropped.empty() && report.memories + tokens <= room) {
      report.memories += tokens;
      allotment.hits.push_back(std::move(hit));
    } else {
      report.dropped.push_back(hit.memory.id);
    }
  }
  report.history -= report.memories;
  allotment.window.token_budget = std::min(settings.window.token_budget, report.history);
  allotment.report = std::move(report);
  return allotment;
}

void write_fields(JsonWriter& json, const PlanReport& report) {
  json.field("contextWindow", report.context_window);
  json.field("system", report.system);
  json.field("tools", report.tools);
  json.field("memories", report.memories);
  json.field("message", report.message);
  json.field("reply", report.reply);
  json.field("history", report.history);
  json.field("dropped", report.dropped);
}

}  // namespace memory_lab
