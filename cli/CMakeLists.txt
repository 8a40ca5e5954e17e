find_package(CLI11 REQUIRED)

add_executable(coinsim_cli)
coinsim_sources(coinsim_cli)
target_link_libraries(coinsim_cli PRIVATE coinsim::coinsim CLI11::CLI11 fmt::fmt)
set_target_properties(coinsim_cli PROPERTIES OUTPUT_NAME coinsim
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  return()
endif()

# The downloads also name what libedit itself needs.
set(COINSIM_LIBEDIT edit CACHE STRING "The libraries that edit a line at the prompt")
target_link_libraries(coinsim_cli PRIVATE ${COINSIM_LIBEDIT})
target_compile_definitions(coinsim_cli PRIVATE COINSIM_LIBEDIT)

# The program writes its own man page and completion, from the queries' declarations.
add_custom_command(TARGET coinsim_cli POST_BUILD
                   COMMAND coinsim_cli man > coinsim.1
                   COMMAND coinsim_cli completion > coinsim.bash)
