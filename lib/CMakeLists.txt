add_library(coinsim STATIC)
add_library(coinsim::coinsim ALIAS coinsim)
coinsim_sources(coinsim)
target_include_directories(coinsim PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(coinsim SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${RANDOM123_INCLUDE_DIR})
target_compile_definitions(coinsim PRIVATE COINSIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(coinsim PRIVATE OpenMP::OpenMP_CXX fmt::fmt spdlog::spdlog Eigen3::Eigen
                      tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json ${CSV_LIBRARY})
coinsim_embed(coinsim scenarios/1775.toml scenarios/1776.toml scenarios/1778.toml)
coinsim_embed(coinsim scenarios/1775-rebellion/dice.toml)

# GCC clears and copies a game's state with string instructions, which are slow to start.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(coinsim PRIVATE -mstringop-strategy=libcall)
endif()
