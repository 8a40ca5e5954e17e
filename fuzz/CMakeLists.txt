add_executable(coinsim_fuzz)
coinsim_sources(coinsim_fuzz)
target_link_libraries(coinsim_fuzz PRIVATE coinsim::coinsim nlohmann_json::nlohmann_json)
target_link_options(coinsim_fuzz PRIVATE -fsanitize=fuzzer)
