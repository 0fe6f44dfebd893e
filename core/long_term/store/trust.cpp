#include "core/long_term/store/trust.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

/// These are prefixes, so that "WebFetch", "tools" and "e-mails" match too.
constexpr auto untrusted_prefixes = std::to_array<std::string_view>(
    {" web", " www", " http", " url", " internet", " tool", " email", " e mail", " document",
     " external", " third part", " thirdpart", " untrusted"});

}  // namespace

bool is_trusted_source(std::string_view source) {
  if (source.empty()) return true;
  const std::string words = spaced_words(source);
  std::string_view name = words;
  for (const std::string_view article : {" a ", " an ", " the "}) {
    if (name.starts_with(article)) name.remove_prefix(article.size() - 1);
  }
  return std::ranges::none_of(untrusted_prefixes,
                              [&](std::string_view start) { return name.starts_with(start); });
}

}  // namespace memory_lab
