#pragma once

#include <string_view>

namespace memory_lab {

/// Whether a capitalised word follows one in lower case, as in "moved to Porto". A greeting, such
/// as "Hi Ann" or "thanks, Ann", does not count.
bool mentions_a_name(std::string_view text);

/// Whether the answer is likely a name: the query asks "who" or "where", or for a city or a title.
bool asks_for_a_name(std::string_view query);

}  // namespace memory_lab
