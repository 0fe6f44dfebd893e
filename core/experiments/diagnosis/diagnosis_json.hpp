#pragma once

#include "core/base/json/writer.hpp"
#include "core/experiments/diagnosis/diagnosis.hpp"

namespace memory_lab {

void write_fields(JsonWriter& json, const Diagnosis& diagnosis);

}  // namespace memory_lab
