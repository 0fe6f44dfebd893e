#pragma once

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "core/long_term/policies/writing/exchange_writes.hpp"
#include "core/long_term/policies/writing/writes.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const Held& held);
void write_fields(JsonWriter& json, const Writes& writes);
/// Under the default policies, only the empty list of memories.
void write_fields(JsonWriter& json, const ExchangeWrites& writes);

/// The time stays as it is if none is given.
void read_fields(JsonObject& fields, Origin& origin);

}  // namespace memory_lab
