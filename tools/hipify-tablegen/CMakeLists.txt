# hipify-tablegen is a Python package that reads headers through a LibTooling
# program. Only maintainers need that program, so it is built on request:
#   cmake --build build --target hipify-tablegen

find_package(Python3 3.11 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  return()
endif()

add_executable(hipify-declarations EXCLUDE_FROM_ALL ListDeclarations.cpp)
hipify_link_clang(hipify-declarations clangTooling)
add_custom_target(hipify-tablegen DEPENDS hipify-declarations)

configure_file(hipify-tablegen.in ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/hipify-tablegen @ONLY)
