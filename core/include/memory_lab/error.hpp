#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace memory_lab {

/// Why a call was refused. A program may rely on these; the wording of a message may change.
enum class ErrorCode : std::uint8_t {
  invalid_argument,
  invalid_file,
  /// A later version of Memory Lab wrote the file.
  newer_version,
  too_large,
  not_found,
  /// The parts of the prompt that are never dropped do not fit the budget.
  over_budget,
  empty_reply,
  /// The state changed while a model was answering.
  conflict,
};

/// The code as JavaScript sees it, such as "invalid-argument".
std::string_view name_of(ErrorCode code);

/// What the library throws when it refuses a call. `what()` is a sentence for a person.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message, std::string_view field = {});

  [[nodiscard]] ErrorCode code() const { return code_; }
  /// The argument or the part of a file at fault, such as "shortTerm.turns[3].role". May be empty.
  [[nodiscard]] const std::string& field() const { return field_; }

 private:
  ErrorCode code_;
  std::string field_;
};

/// The error "`field` `problem`.", as in "k must be a whole number."
Error invalid_field(std::string_view field, std::string_view problem);

}  // namespace memory_lab
