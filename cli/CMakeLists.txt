add_executable(coinsim_cli)
coinsim_sources(coinsim_cli)
target_link_libraries(coinsim_cli PRIVATE coinsim::coinsim CLI11::CLI11 fmt::fmt)
set_target_properties(coinsim_cli PROPERTIES OUTPUT_NAME coinsim
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
