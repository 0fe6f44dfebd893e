#include "wasm/bindings/boundary.hpp"

#include <emscripten/heap.h>

#include <cstddef>
#include <exception>
#include <new>

#include "core/base/limits.hpp"
#include "memory_lab/error.hpp"

namespace memory_lab::bindings {
namespace {

using emscripten::val;

struct Failure {
  std::string code;
  std::string message;
  /// It is empty if no field is at fault.
  std::string field;
};

using FailureListener = Js<void(Failure)>;

FailureListener& failure_listener() {
  static FailureListener listener;
  return listener;
}

void on_failure(const FailureListener& listener) { failure_listener() = listener; }

Failure current_failure() {
  try {
    throw;
  } catch (const Error& error) {
    return {std::string(name_of(error.code())), error.what(), error.field()};
  } catch (const std::bad_alloc&) {
    return {"out-of-memory", "The core ran out of memory."};
  } catch (const std::exception& error) {
    return {"internal", error.what()};
  }
}

}  // namespace

void report_failure() { failure_listener()(current_failure()); }

val parse_in_javascript(const std::string& json) {
  return val::global("JSON").call<val>("parse", val::u8string(json.c_str()));
}

MemoryId id_named(const std::string& id) { return MemoryId::parse(id).value_or(MemoryId{}); }

Js<std::vector<std::string>> id_array(const std::vector<MemoryId>& ids) {
  return Js<std::vector<std::string>>(to_js(ids));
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

EMSCRIPTEN_BINDINGS(boundary) {
  using namespace emscripten;
  register_optional<std::size_t>();
  register_optional<std::string>();
  register_type<Js<std::vector<std::string>>>("string[]");
  register_type<FailureListener>("(failure: Failure) => void");
  value_object<Failure>("Failure")
      .field("code", &Failure::code)
      .field("message", &Failure::message)
      .field("field", &Failure::field);

  constant("maxCount", limits::count);
  function("onFailure(listener)", &on_failure);
  function("memoryBytes", &emscripten_get_heap_size);
}

}  // namespace memory_lab::bindings
