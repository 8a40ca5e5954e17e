// Internal. What a stream can be sent besides text.
#pragma once

#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace coinsim::text {

inline bool takes_escapes(int descriptor) {
  const char* kind = std::getenv("TERM");
  return ::isatty(descriptor) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

// By the NO_COLOR convention, an empty value is as none.
inline bool takes_colour(int descriptor) {
  const char* refusal = std::getenv("NO_COLOR");
  return takes_escapes(descriptor) && (refusal == nullptr || *refusal == '\0');
}

}  // namespace coinsim::text
