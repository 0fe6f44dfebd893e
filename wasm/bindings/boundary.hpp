#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "core/base/json/reader.hpp"
#include "memory_lab/instant.hpp"
#include "memory_lab/memory.hpp"

// Every binding is a free function. Most take handles and JSON text, and return a handle, JSON text
// or nothing.

namespace memory_lab::bindings {

/// The exception in flight, as `{ failure: JSON text }`.
emscripten::val current_failure();

emscripten::val text_value(const std::string& text);

template <auto Function>
struct Guarded;

/// An exception that left WebAssembly would leak its stack frames, so failures cross as values.
template <class Result, class... Parameters, Result (*Function)(Parameters...)>
struct Guarded<Function> {
  static emscripten::val call(Parameters... arguments) {
    try {
      if constexpr (std::is_void_v<Result>) {
        Function(std::forward<Parameters>(arguments)...);
        return emscripten::val::undefined();
      } else if constexpr (std::is_same_v<Result, std::string>) {
        return text_value(Function(std::forward<Parameters>(arguments)...));
      } else {
        return emscripten::val(Function(std::forward<Parameters>(arguments)...));
      }
    } catch (...) {
      return current_failure();
    }
  }
};

template <auto Function>
void expose(const char* name) {
  emscripten::function(name, &Guarded<Function>::call);
}

/// Held by shared pointer, which also lets the garbage collector release it.
template <class T>
void expose_handle(const char* name, const char* pointer_name) {
  emscripten::class_<T>(name).template smart_ptr<std::shared_ptr<T>>(pointer_name);
}

/// A call's named arguments, read by `read(JsonObject&)`. Any that it does not ask for is refused.
auto read_arguments(const std::string& json, auto read) {
  const JsonDocument document(json, JsonDocument::Source::arguments);
  JsonObject fields = document.root().object();
  auto result = read(fields);
  fields.finish();
  return result;
}

/// A call's named arguments, read over `start`.
template <class T>
T arguments_as(const std::string& json, T start = {}) {
  return JsonDocument(json, JsonDocument::Source::arguments).root().as(std::move(start));
}

std::size_t count_argument(const std::string& arguments, std::string_view name);

/// Text that spells no id gives the id 0, which names no memory.
MemoryId id_named(const std::string& id);

/// The core has no clock: each call that changes something brings the host's time.
Instant host_time(const std::string& now);

/// The call's `time` option, or else the host's time.
Instant time_option(JsonObject& fields, const std::string& now);

}  // namespace memory_lab::bindings
