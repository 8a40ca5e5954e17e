# Builds text files into `target`. For scenarios/1776.toml, source code writes
#   constexpr std::string_view text =
#   #include "scenarios/1776.toml.inc"
#       ;
function(coinsim_embed target)
  foreach(path IN LISTS ARGN)
    file(READ ${PROJECT_SOURCE_DIR}/${path} text)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${path}.inc CONTENT "R\"file(@text@)file\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
  endforeach()
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()

# The same for binary files: the std::string_view holds all their bytes. It is one string of escapes,
# which compiles far faster than a list of numbers.
function(coinsim_embed_bytes target)
  foreach(path IN LISTS ARGN)
    set(source ${PROJECT_SOURCE_DIR}/${path})
    set(output ${PROJECT_BINARY_DIR}/embedded/${path}.inc)
    if(${source} IS_NEWER_THAN ${output})
      file(SIZE ${source} size)
      file(READ ${source} hex HEX)
      # Eight bytes to a match, since each match is slow.
      math(EXPR most "${size} / 8 * 16")
      string(SUBSTRING "${hex}" 0 ${most} eights)
      string(SUBSTRING "${hex}" ${most} -1 rest)
      string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)"
             [[\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8]] eights "${eights}")
      string(REGEX REPLACE "(..)" [[\\x\1]] rest "${rest}")
      file(WRITE ${output} "std::string_view(\"${eights}${rest}\", ${size})\n")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  endforeach()
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
  target_compile_options(${target} PRIVATE -Wno-overlength-strings)
endfunction()
