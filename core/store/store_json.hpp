#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/json/reader.hpp"
#include "core/json/writer.hpp"
#include "core/store/contents.hpp"
#include "core/store/events.hpp"
#include "core/store/memory.hpp"
#include "core/store/scope.hpp"
#include "core/store/settings.hpp"

namespace memory_lab {

constexpr auto names_of(MemoryKind /*kind*/) {
  return std::to_array<std::string_view>({"note", "fact", "episode", "procedure"});
}

constexpr auto names_of(WritePolicy /*policy*/) {
  return std::to_array<std::string_view>({"manual"});
}

MemoryId read_memory_id(JsonValue value);

void write_fields(JsonWriter& json, const StoreSettings& settings);
void read_fields(JsonObject& fields, StoreSettings& settings);

void read_fields(JsonObject& fields, ScopeFilter& filter);

void write_fields(JsonWriter& json, const Memory& memory);
void read_fields(JsonObject& fields, Memory& memory);
/// All but the id, which the store chooses. The memory's time stays as it is if none is given.
void read_new_memory(JsonObject& fields, Memory& memory);

void write_fields(JsonWriter& json, const StoreContents& contents);
void read_fields(JsonObject& fields, StoreContents& contents);

void write_fields(JsonWriter& json, const StoreEvent& event);
/// Empty if the type is not one of this feature's.
std::optional<StoreEvent> read_store_event(std::string_view type, JsonObject& fields);

}  // namespace memory_lab
