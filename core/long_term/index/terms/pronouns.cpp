#include "core/long_term/index/terms/pronouns.hpp"

#include "core/base/text/words.hpp"

namespace memory_lab {

Pronouns Pronouns::in(std::string_view word) {
  return {.first_person = is_one_of(word, {"i", "im", "ive", "me", "my", "we", "our"}),
          .second_person = is_one_of(word, {"you", "your", "youre", "u", "ur"})};
}

}  // namespace memory_lab
