# utf8proc comes with no CMake package. The build and the installed library both find it here.
if(NOT TARGET coinsim::utf8proc)
  find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
  add_library(coinsim::utf8proc UNKNOWN IMPORTED)
  set_target_properties(coinsim::utf8proc PROPERTIES IMPORTED_LOCATION ${UTF8PROC_LIBRARY})
endif()
