add_library(coinsim STATIC)
add_library(coinsim::coinsim ALIAS coinsim)
coinsim_sources(coinsim)
# So that it can be part of a shared library, such as the Python module, and lose no speed.
set_target_properties(coinsim PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

# The rules and the players call each other in very small steps. Compiled as one file, with room
# to inline, they play faster. Debug builds keep them apart for Clang's tools.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
  set(inlining inline-unit-growth=400 large-function-growth=400 large-stack-frame-growth=4000
               max-inline-insns-auto=60 early-inlining-insns=40)
  list(TRANSFORM inlining PREPEND --param=)
  foreach(game liberty falling_sky)
    file(GLOB parts CONFIGURE_DEPENDS coinsim/${game}/rules/*/*.cpp
         coinsim/${game}/players/non_player/*.cpp coinsim/${game}/players/search/*.cpp)
    set_source_files_properties(${parts} PROPERTIES HEADER_FILE_ONLY ON)
    list(JOIN parts "\"\n#include \"" includes)
    set(engine ${CMAKE_CURRENT_BINARY_DIR}/${game}_engine.cpp)
    file(CONFIGURE OUTPUT ${engine} CONTENT "#include \"@includes@\"\n" @ONLY)
    target_sources(coinsim PRIVATE ${engine})
    set_source_files_properties(${engine} PROPERTIES COMPILE_OPTIONS "${inlining}")
  endforeach()
endif()

# A header's first line says whether it is public. Only those are installed.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
foreach(header IN LISTS headers)
  file(READ ${header} opening LIMIT 9)
  if(opening MATCHES "^// Public")
    target_sources(coinsim PUBLIC FILE_SET HEADERS FILES ${header})
  endif()
endforeach()

target_include_directories(coinsim SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
target_compile_definitions(coinsim PRIVATE COINSIM_VERSION="${PROJECT_VERSION}")
# A user of the installed library has no need of the two that are only headers.
target_link_libraries(coinsim PRIVATE Threads::Threads fmt::fmt tomlplusplus::tomlplusplus
                      coinsim::utf8proc
                      $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_link_options(coinsim INTERFACE $<$<PLATFORM_ID:Windows>:LINKER:--wrap=mbrtowc>)  # see os.cpp
coinsim_embed(coinsim scenarios/1775.toml scenarios/1776.toml scenarios/1778.toml)
coinsim_embed(coinsim scenarios/falling-sky/great-revolt.toml scenarios/falling-sky/reconquest.toml
              scenarios/falling-sky/pax-gallica.toml)
coinsim_embed(coinsim scenarios/1775-rebellion/dice.toml scenarios/1775-rebellion/practice-board.toml
              scenarios/1775-rebellion/practice-decks.toml
              scenarios/1775-rebellion/first-practice-decks.toml)
coinsim_embed(coinsim pages/page.html pages/page.css pages/map.css pages/board.html pages/review.html
              pages/review-controls.html pages/review.js pages/panes.html pages/panes.css
              pages/sheet.css pages/aid.html pages/falling-sky-aid.html)
coinsim_embed_bytes(coinsim weights/liberty.weights weights/opponents.weights
                    weights/falling-sky.weights)

# So that the shards of builds with other weights do not merge.
file(GLOB weights ${PROJECT_SOURCE_DIR}/weights/*)
foreach(file IN LISTS weights)
  file(SHA256 ${file} digest)
  string(APPEND digests ${digest})
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/weights.digest.inc CONTENT "\"@digests@\"\n" @ONLY)

# GCC clears and copies a game's state with string instructions, which are slow to start.
# Debug builds go without, so that Clang's tools can read their commands.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(coinsim PRIVATE $<$<NOT:$<CONFIG:Debug>>:-mstringop-strategy=libcall>)
endif()
