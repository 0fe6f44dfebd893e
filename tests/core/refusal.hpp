#pragma once

#include <catch2/catch_test_macros.hpp>
#include <stdexcept>
#include <string>

#include "memory_lab/error.hpp"

namespace memory_lab {

/// The error that the action must throw.
Error refusal_of(const auto& action) {
  try {
    action();
  } catch (const Error& error) {
    return error;
  }
  throw std::logic_error("The action was not refused.");
}

inline bool mentions(const Error& error, const std::string& words) {
  UNSCOPED_INFO(error.what());
  return std::string(error.what()).find(words) != std::string::npos;
}

}  // namespace memory_lab
