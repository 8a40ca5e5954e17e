# The library is static, so its user links these too. No public header includes them.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(tomlplusplus)
include(${CMAKE_CURRENT_LIST_DIR}/utf8proc.cmake)

include(${CMAKE_CURRENT_LIST_DIR}/coinsim-targets.cmake)
