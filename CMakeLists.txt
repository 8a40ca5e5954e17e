cmake_minimum_required(VERSION 3.25)
project(coinsim VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Battle and victory math of COIN wargames")

option(COINSIM_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(COINSIM_BENCH "Build the benchmarks" OFF)
option(COINSIM_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/sources.cmake)

add_subdirectory(lib)
add_subdirectory(cli)
if(COINSIM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(COINSIM_BENCH)
  add_subdirectory(bench)
endif()
