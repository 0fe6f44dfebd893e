#include "wasm/bindings/boundary.hpp"

#include <emscripten/heap.h>

#include <cstddef>
#include <exception>
#include <new>
#include <string_view>

#include "core/error.hpp"
#include "core/json/writer.hpp"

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
