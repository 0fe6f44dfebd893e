#include <emscripten/bind.h>

#include <algorithm>
#include <cstddef>
#include <string>

#include "core/experiments/compare/trial_json.hpp"
#include "core/experiments/diagnosis/finding.hpp"
#include "core/files/entries.hpp"
#include "memory_lab/memory.hpp"
#include "memory_lab/model.hpp"
#include "memory_lab/settings.hpp"
#include "memory_lab/trace.hpp"

// The build writes each of these enums to wasm/generated/constants.ts, as a list of names and a
// union type, so TypeScript keeps no copy of its own.

namespace memory_lab::bindings {
namespace {

template <class Enum>
void bind_enum(const char* type_name) {
  emscripten::enum_<Enum> binding(type_name);
  const auto names = names_of(Enum{});
  for (std::size_t index = 0; index < names.size(); ++index) {
    // Embind needs an identifier. The build turns "drop_oldest" back into "drop-oldest".
    std::string identifier(names[index]);
    std::ranges::replace(identifier, '-', '_');
    binding.value(identifier.c_str(), static_cast<Enum>(index));
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(enums) {
  bind_enum<Role>("Role");
  bind_enum<Purpose>("Purpose");
  bind_enum<EntryType>("EntryType");

  bind_enum<Strategy>("Strategy");
  bind_enum<Fate>("Fate");
  bind_enum<Reason>("FateReason");
  bind_enum<SummaryOutcome>("SummaryOutcome");

  bind_enum<MemoryKind>("MemoryKind");
  bind_enum<Status>("MemoryStatus");
  bind_enum<Retirement::Reason>("RetirementReason");
  bind_enum<Decision::Action>("DecisionAction");
  bind_enum<Sensitive>("SensitiveKind");
  bind_enum<RecallMethod>("RecallMethod");
  bind_enum<ScoreKind>("ScoreKind");
  bind_enum<FoundBy>("HitSource");
  bind_enum<ReadPolicy>("ReadPolicy");
  bind_enum<WritePolicy>("WritePolicy");
  bind_enum<SavePolicy>("SavePolicy");

  bind_enum<PartKind>("PartKind");
  bind_enum<Approach>("Approach");
  bind_enum<Cause>("Cause");
}

}  // namespace memory_lab::bindings
