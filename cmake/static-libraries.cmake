# Builds the libraries that are more than headers, where Debian's shared ones will not do: in the
# downloads, and with libc++. scripts/fetch-sources brings the first two.
enable_language(C)
set(sources ${PROJECT_SOURCE_DIR}/build/sources)

add_library(fmt STATIC ${sources}/fmtlib/src/format.cc)
add_library(fmt::fmt ALIAS fmt)
target_include_directories(fmt SYSTEM PUBLIC ${sources}/fmtlib/include)

add_library(utf8proc STATIC ${sources}/utf8proc/utf8proc.c)
add_library(coinsim::utf8proc ALIAS utf8proc)
target_include_directories(utf8proc SYSTEM PUBLIC ${sources}/utf8proc)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

file(CONFIGURE OUTPUT toml.cpp CONTENT "#define TOML_IMPLEMENTATION\n#include <toml++/toml.h>\n")
add_library(toml STATIC ${PROJECT_BINARY_DIR}/toml.cpp)
add_library(tomlplusplus::tomlplusplus ALIAS toml)
target_compile_definitions(toml PUBLIC TOML_HEADER_ONLY=0)

set_target_properties(fmt utf8proc toml PROPERTIES CXX_STANDARD 20 POSITION_INDEPENDENT_CODE ON
                      UNITY_BUILD OFF)

# For Windows, the libraries that are only headers are Debian's own. They are looked for last, so
# that Linux's headers hide none of mingw-w64's.
if(CMAKE_CROSSCOMPILING)
  list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
  string(APPEND CMAKE_CXX_FLAGS " -idirafter /usr/include")
endif()
