#include "wasm/bindings/boundary.hpp"

#include <emscripten/heap.h>

#include <cstddef>
#include <exception>
#include <new>
#include <string_view>

#include "core/base/json/writer.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab::bindings {
namespace {

emscripten::val failure(std::string_view code, std::string_view message, std::string_view field) {
  JsonWriter json;
  json.object([&] {
    json.field("code", code);
    json.field("message", message);
    json.field_unless_empty("field", field);
  });
  emscripten::val result = emscripten::val::object();
  result.set("failure", std::move(json).take());
  return result;
}

std::size_t memory_bytes() { return emscripten_get_heap_size(); }

}  // namespace

emscripten::val text_value(const std::string& text) {
  // Embind's own conversion looks for NUL bytes in JavaScript, which is slow for a long text.
  const bool has_nul = text.find('\0') != std::string::npos;
  return has_nul ? emscripten::val(text) : emscripten::val::u8string(text.c_str());
}

emscripten::val current_failure() {
  try {
    throw;
  } catch (const Error& error) {
    return failure(name_of(error.code()), error.what(), error.field());
  } catch (const std::bad_alloc&) {
    return failure("out-of-memory", "The core ran out of memory.", "");
  } catch (const std::exception& error) {
    return failure("internal", error.what(), "");
  }
}

std::size_t count_argument(const std::string& arguments, std::string_view name) {
  return read_arguments(arguments, [&](JsonObject& fields) { return fields.get(name).count(); });
}

MemoryId id_named(const std::string& id) { return MemoryId::parse(id).value_or(MemoryId{}); }

Instant host_time(const std::string& now) {
  auto instant = Instant::parse(now);
  if (!instant) throw Error(ErrorCode::invalid_argument, "This computer's clock is out of range.");
  return *instant;
}

Instant time_option(JsonObject& fields, const std::string& now) {
  const auto time = fields.find("time");
  return time ? time->instant() : host_time(now);
}

EMSCRIPTEN_BINDINGS(boundary) { emscripten::function("memoryBytes", &memory_bytes); }

}  // namespace memory_lab::bindings
