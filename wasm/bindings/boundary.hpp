#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <string>
#include <utility>
#include <vector>

#include "core/base/json/reader.hpp"
#include "core/base/json/writer.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"

// Numbers, texts and flat records cross the boundary as Embind's own values. Deep results, such as
// a trace, cross as JSON. So does a call that takes a bag of options, because the core's JSON
// reader can refuse a wrong or unknown field by its name. Such a parameter is called `json`.

namespace memory_lab::bindings {

/// Hands the exception in flight to the wrapper, which throws it once the call has returned.
void report_failure();

template <auto Function>
struct Guard;

/// An exception must not leave WebAssembly: Embind would not free the call's arguments, and nothing
/// would restore the stack pointer. So a call that fails returns an empty result, which the wrapper
/// never uses.
template <class Result, class... Parameters, Result (*Function)(Parameters...)>
struct Guard<Function> {
  static Result call(Parameters... arguments) {
    try {
      return Function(std::forward<Parameters>(arguments)...);
    } catch (...) {
      report_failure();
      return Result();
    }
  }
};

/// The function to bind in place of one that may throw. It has the same signature.
template <auto Function>
inline constexpr auto guarded = &Guard<Function>::call;

/// Tells TypeScript that a function never returns a null pointer.
inline constexpr emscripten::nonnull<emscripten::ret_val> never_null;

/// A JavaScript value that stands for a `T`. `register_type` gives it its TypeScript type.
template <class T>
struct Js : emscripten::val {
  Js() : val(undefined()) {}
  explicit Js(const val& value) : val(value) {}
};

/// Says that the JSON of a `T` has the type of this name in wasm/api/types.ts.
template <class T>
void register_api_type(const std::string& name) {
  emscripten::register_type<Js<T>>((R"(import("../api/types.js").)" + name).c_str());
}

emscripten::val parse_in_javascript(const std::string& json);

/// The plain JavaScript data that the value's JSON describes.
template <class T>
Js<T> to_js(const T& value) {
  return Js<T>(parse_in_javascript(to_json(value)));
}

/// A JavaScript array of values that Embind knows.
template <class T>
Js<std::vector<T>> to_array(const std::vector<T>& items) {
  return Js<std::vector<T>>(emscripten::val::array(items));
}

/// Reads a call's named arguments with `read(JsonObject&)`, and refuses any that it does not ask
/// for.
auto read_arguments(const std::string& json, auto read) {
  const JsonDocument document(json, JsonDocument::Source::arguments);
  JsonObject fields = document.root().object();
  auto result = read(fields);
  fields.finish();
  return result;
}

/// Reads a call's named arguments over the values in `start`.
template <class T>
T arguments_as(const std::string& json, T start = {}) {
  return JsonDocument(json, JsonDocument::Source::arguments).root().as(std::move(start));
}

/// Text that spells no id gives the id 0, which names no memory.
MemoryId id_named(const std::string& id);

Js<std::vector<std::string>> id_array(const std::vector<MemoryId>& ids);

/// The core has no clock, so each call that needs the time brings the host's.
Instant host_time(const std::string& now);

/// The call's `time` option, or else the host's time.
Instant time_option(JsonObject& fields, const std::string& now);

}  // namespace memory_lab::bindings
