#include "core/store/trust.hpp"

#include "core/statements/patterns.hpp"

namespace memory_lab {

bool is_trusted_source(std::string_view source) {
  return source.empty() ||
         !starts_with(terms_in(source, source.substr(0, source.find_first_of("-_.:/"))),
                      "[a|an|the] (web|webpage|website|www|http|https|url|internet|tool|email|e|"
                      "document|external|third|untrusted)");
}

}  // namespace memory_lab
