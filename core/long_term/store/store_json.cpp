#include "core/long_term/store/store_json.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace memory_lab {
namespace {

constexpr auto kind_names = names_of(MemoryKind{});
constexpr std::size_t most_repeats = 100;

void read_limits(JsonValue value, KindLimits& limits, std::size_t most) {
  JsonObject fields = value.object();
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    if (const auto given = fields.find(kind_names.at(kind)))
      limits.limits.at(kind) = given->count(most);
  }
  fields.finish();
}

/// A date with no time of day takes in the whole of that day.
Instant read_end_of_range(JsonValue value) {
  const Instant given = value.instant();
  return Instant::parse(std::string(text_of(given)) + "T23:59:59.999").value_or(given);
}

}  // namespace

void write_fields(JsonWriter& json, const KindLimits& limits) {
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    if (const std::size_t limit = limits.limits.at(kind)) json.field(kind_names.at(kind), limit);
  }
}

void write_fields(JsonWriter& json, const StoreRules& rules) {
  if (rules.caps != KindLimits{}) json.field("caps", rules.caps);
  if (rules.expire_after_days != KindLimits{})
    json.field("expireAfterDays", rules.expire_after_days);
  if (rules.consolidate_after > 0) json.field("consolidateAfter", rules.consolidate_after);
  if (rules.days_ahead > 0) json.field("daysAhead", rules.days_ahead);
}

void read_fields(JsonObject& fields, StoreRules& rules) {
  if (const auto caps = fields.find("caps")) read_limits(*caps, rules.caps, limits::items);
  if (const auto days = fields.find("expireAfterDays")) {
    read_limits(*days, rules.expire_after_days, StoreRules::most_days);
  }
  if (const auto repeats = fields.find("consolidateAfter")) {
    rules.consolidate_after = repeats->count(most_repeats);
    if (rules.consolidate_after == 1) repeats->reject("must be 0, for never, or at least 2");
  }
  if (const auto days = fields.find("daysAhead"))
    rules.days_ahead = days->count(StoreRules::most_days);
}

void read_fields(JsonObject& fields, Filter& filter) {
  const auto read = [&](std::string_view name, std::optional<std::string>& wanted) {
    if (const auto given = fields.find(name)) wanted = given->text();
  };
  read("userId", filter.user_id);
  read("agentId", filter.agent_id);
  read("sessionId", filter.session_id);
  read("source", filter.source);
  read("speaker", filter.speaker);
  read("subject", filter.subject);
  read("attribute", filter.attribute);
  read("task", filter.task);
  if (const auto kind = fields.find("kind")) filter.kind = kind->choice<MemoryKind>();
  if (const auto trusted = fields.find("trusted")) filter.trusted = trusted->boolean();
  if (const auto least = fields.find("minImportance")) filter.min_importance = least->number();
  if (const auto tags = fields.find("tags")) filter.tags = read_tags(*tags);
  if (const auto from = fields.find("from")) filter.from = from->instant();
  if (const auto to = fields.find("to")) filter.to = read_end_of_range(*to);
  if (const auto status = fields.find("status")) filter.status = status->choice<Status>();
  if (const auto as_of = fields.find("asOf")) filter.as_of = read_end_of_range(*as_of);
}

void write_fields(JsonWriter& json, const Decision& decision) {
  json.field("action", decision.action);
  json.field("id", decision.id);
  json.field("by", decision.by);
}

void read_fields(JsonObject& fields, Decision& decision) {
  decision.action = fields.get("action").choice<Decision::Action>();
  decision.id = fields.get("id").memory_id();
  if (const auto by = fields.find("by")) decision.by = by->memory_id();
}

void write_fields(JsonWriter& json, const StoreContents& contents) {
  json.field("nextId", contents.next_id.number);
  if (contents.rules != StoreRules{}) json.field("rules", contents.rules);
  json.key("memories").array([&] {
    for (const auto& [id, memory] : contents.memories) json.value(memory);
  });
}

void read_fields(JsonObject& fields, StoreContents& contents) {
  // Someone who adds a memory by hand need not know about nextId.
  if (const auto next = fields.find("nextId")) {
    contents.next_id = std::max(contents.next_id, MemoryId{next->count()});
  }
  if (const auto rules = fields.find("rules")) contents.rules = rules->as<StoreRules>();
  for (const JsonValue& item : fields.get("memories").items()) {
    auto memory = item.as<Memory>();
    const MemoryId id = memory.id;
    if (!contents.memories.emplace(id, std::move(memory)).second) {
      item.object().get("id").reject("is used twice");
    }
  }
}

}  // namespace memory_lab
