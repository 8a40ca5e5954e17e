find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
set(COINSIM_TEST_SECONDS 900 CACHE STRING "How long one test may take")

# As coinsim_sources. But if COINSIM_TESTS_BUILT names a build folder, the tests that it has compiled
# are linked with this build's library. That goes first, so its copy of an inline function is kept.
function(coinsim_test_sources target)
  if(COINSIM_TESTS_BUILT)
    file(READ ${COINSIM_TESTS_BUILT}/${target}.objects objects)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
                 ${COINSIM_TESTS_BUILT}/${target}.objects)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:coinsim>)
    target_link_libraries(${target} PRIVATE ${objects})
  else()
    coinsim_sources(${target} ${ARGN})
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/${target}.objects CONTENT $<TARGET_OBJECTS:${target}>)
  endif()
endfunction()

add_executable(coinsim_tests)
coinsim_test_sources(coinsim_tests consumer fixtures soak)
target_include_directories(coinsim_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(coinsim_tests PRIVATE coinsim::coinsim GTest::gmock_main rapidcheck fmt::fmt)
target_compile_definitions(coinsim_tests PRIVATE COINSIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
coinsim_embed_bytes(coinsim_tests tests/fixtures/tiny.weights)
# Test bodies gain nothing from optimisation, and compile several times faster without it.
target_compile_options(coinsim_tests PRIVATE -O0)
if(NOT CMAKE_UNITY_BUILD)
  target_precompile_headers(coinsim_tests PRIVATE <gtest/gtest.h> <gmock/gmock.h>)
endif()
add_dependencies(coinsim_tests coinsim_cli)
gtest_discover_tests(coinsim_tests DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT RC_PARAMS=seed=1776 TIMEOUT ${COINSIM_TEST_SECONDS})

add_subdirectory(soak)
