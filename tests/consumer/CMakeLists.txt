# A stranger's project, which builds the C++ examples of this manual and of the last release's.
# scripts/check-install runs it.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(coinsim GIT_REPOSITORY ${GIT_URL} GIT_TAG ${GIT_TAG})
  FetchContent_MakeAvailable(coinsim)
else()
  find_package(coinsim REQUIRED)
endif()

enable_testing()
function(example name page expected)
  file(READ ${CMAKE_CURRENT_SOURCE_DIR}/../../${page} text)
  string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
  file(WRITE ${CMAKE_BINARY_DIR}/${name}.cpp "${CMAKE_MATCH_1}")
  add_executable(${name} ${CMAKE_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE coinsim::coinsim)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION ${expected} TIMEOUT 300)
endfunction()

# The British lose two pieces only to a 3, and then lose the Battle only if their own 2D3 + 1 is at
# most 4. So they win with chance 1 - 1/3 * 1/3.
example(readme README.md "^0.888889\n$")
example(whole_games docs/reference/install.md "^Patriots 0.[0-9]+ .*resources.british")
example(session docs/reference/session.md "^format .* win\n$")

set(released tests/fixtures/v3/manual)
example(released_readme ${released}/readme.md "^0.888889\n$")
example(released_whole_games ${released}/install.md "^Patriots 0.[0-9]+ .*resources.british")
example(released_session ${released}/session.md "^format .* win\n$")
