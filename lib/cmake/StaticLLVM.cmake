# Finds LLVM and Clang 22, and links them statically: loading the shared
# libraries takes longer than translating a file.

find_package(LLVM 22.1 CONFIG QUIET HINTS /usr/lib/llvm-22)
if(LLVM_FOUND)
  find_package(Clang CONFIG QUIET HINTS ${LLVM_CMAKE_DIR}/../clang NO_DEFAULT_PATH)
endif()
if(NOT Clang_FOUND)
  message(FATAL_ERROR
    "hipify needs the development files of LLVM 22 and Clang 22. On Debian, "
    "`tools/dev build` installs them (llvm-22-dev, libclang-22-dev). Elsewhere, "
    "install them and pass -DLLVM_DIR=<prefix>/lib/cmake/llvm.")
endif()

# Nothing here uses the Z3 solver, and a packaged binary must not need it.
get_target_property(support_links LLVMSupport INTERFACE_LINK_LIBRARIES)
list(FILTER support_links EXCLUDE REGEX "libz3")
if(TARGET zstd::libzstd_static)
  list(TRANSFORM support_links REPLACE "libzstd_shared" "libzstd_static")
endif()
set_target_properties(LLVMSupport PROPERTIES INTERFACE_LINK_LIBRARIES "${support_links}")

# Distributions name the shared `LLVM` in each Clang library's link interface.
llvm_map_components_to_libnames(llvm_archives
  support option targetparser frontendopenmp frontenddriver frontendhlsl
  profiledata windowsdriver bitreader bitstreamreader mc mcparser object core)
if(TARGET LLVMPlugins)
  list(APPEND llvm_archives LLVMPlugins)
endif()
foreach(library IN LISTS CLANG_EXPORTED_TARGETS)
  if(NOT TARGET ${library})
    continue()
  endif()
  get_target_property(links ${library} INTERFACE_LINK_LIBRARIES)
  if("LLVM" IN_LIST links)
    list(REMOVE_ITEM links LLVM)
    set_target_properties(${library} PROPERTIES
      INTERFACE_LINK_LIBRARIES "${links};${llvm_archives}")
  endif()
endforeach()

# hipify_link_clang(<target> <library>...)
# Links LLVM's and Clang's archives, and adds their headers as system headers.
function(hipify_link_clang target)
  target_link_libraries(${target} PUBLIC LLVMSupport ${ARGN})
  target_include_directories(${target} SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
endfunction()
