# Gives `target` the project's compiler options, and every .cpp file under the current folder but
# for those in the subfolders named after it.
function(coinsim_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE others ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${others})
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Floating point is done as written, whatever the CPU and the flags of a project that fetches this.
  target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers $<$<BOOL:${COINSIM_WERROR}>:-Werror>)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_MODE GROUP)
  # For scripts/check-includes, which precompiling the largest standard headers makes twice as quick.
  if(COINSIM_SYNTAX_ONLY)
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fsyntax-only)
    target_precompile_headers(${target} PRIVATE <algorithm> <filesystem> <functional> <map> <memory>
                              <string> <vector>)
  endif()
  # A unity build compiles each folder as one file, which keeps the linter and sanitizers quick.
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    # Sanitized code compiles far faster unoptimised, which only the folders that play cannot be.
    if(COINSIM_O1_FOLDERS AND folder MATCHES "${COINSIM_O1_FOLDERS}")
      set(joined ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx)
      set_source_files_properties(${joined} PROPERTIES COMPILE_OPTIONS -O1)
    endif()
  endforeach()
endfunction()
