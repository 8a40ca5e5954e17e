# The package goes in <build>/python, ready for PYTHONPATH.
set(package ${CMAKE_CURRENT_BINARY_DIR}/coinsim)

add_library(coinsim_core MODULE)
coinsim_sources(coinsim_core)
target_link_libraries(coinsim_core PRIVATE coinsim::coinsim pybind11::module fmt::fmt)
if(LINUX)  # for module/statics.cpp
  target_link_options(coinsim_core PRIVATE
                      LINKER:--wrap=__cxa_guard_acquire,--wrap=__cxa_guard_release,--wrap=__cxa_guard_abort)
endif()
pybind11_extension(coinsim_core)
set_target_properties(coinsim_core PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                      CXX_VISIBILITY_PRESET hidden)

# The queries' stubs are written from their declarations, by the package itself.
file(GLOB files CONFIGURE_DEPENDS src/coinsim/*.py src/coinsim/*.pyi src/coinsim/py.typed)
add_custom_command(OUTPUT ${package}/__init__.pyi
                   COMMAND ${CMAKE_COMMAND} -E copy ${files} ${package}
                   COMMAND Python::Interpreter -B -m coinsim._stubs
                   DEPENDS coinsim_core ${files}
                   COMMENT "Writing the Python package's stubs")
add_custom_target(coinsim_python ALL DEPENDS ${package}/__init__.pyi)

install(DIRECTORY ${package} DESTINATION . COMPONENT python EXCLUDE_FROM_ALL
        PATTERN __pycache__ EXCLUDE)
