# The flags of every target, and the function that declares a library.

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-exceptions
                    -ffunction-sections -fdata-sections)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Clang warns inside libstdc++ 12's own std::stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(HIPIFY_WERROR)
  add_compile_options(-Werror)
endif()
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options(-fno-rtti)
endif()
if(HIPIFY_SANITIZERS)
  add_compile_options(-fsanitize=${HIPIFY_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${HIPIFY_SANITIZERS})
endif()

add_link_options(-Wl,--gc-sections -Wl,--as-needed)
if(EXISTS ${LLVM_TOOLS_BINARY_DIR}/ld.lld)
  add_link_options(-B${LLVM_TOOLS_BINARY_DIR} -fuse-ld=lld)
endif()

# add_hipify_library(<Name> [USES <Name>...] [LLVM <library>...] [SOURCES <file>...])
# Builds hipify<Name> from the .cpp files in and below the current folder. USES
# names our libraries beneath it, LLVM those of LLVM and Clang. Private headers
# are included by their path from the current folder. Programs that the build
# itself runs are in tools/, which is left out.
function(add_hipify_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LLVM;SOURCES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/lib/${name}/tools/")
  add_library(hipify${name} STATIC ${sources} ${arg_SOURCES})
  target_include_directories(hipify${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
  list(TRANSFORM arg_USES PREPEND hipify)
  target_link_libraries(hipify${name} PUBLIC ${arg_USES})
  hipify_link_clang(hipify${name} ${arg_LLVM})
endfunction()
