#pragma once

#include "core/base/json/reader.hpp"
#include "core/base/json/settings_json.hpp"
#include "core/base/json/writer.hpp"
#include "core/model/model_json.hpp"
#include "core/short_term/conversation.hpp"
#include "core/short_term/history.hpp"
#include "core/short_term/window.hpp"
#include "memory_lab/settings.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const Turn& turn);
void write_fields(JsonWriter& json, const TurnRun& run);
void write_fields(JsonWriter& json, const WindowTurn& turn);

void write_fields(JsonWriter& json, const ModelSummary& summary);
void read_fields(JsonObject& fields, ModelSummary& summary);
void write_fields(JsonWriter& json, const SummaryReport& report);

void write_fields(JsonWriter& json, const Conversation& conversation);
void read_fields(JsonObject& fields, Conversation& conversation);

}  // namespace memory_lab
