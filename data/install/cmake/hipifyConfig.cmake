# find_package(hipify) defines the program hipify::hipify and hipify_sources().

if(CMAKE_VERSION VERSION_LESS 3.21)
  set(hipify_FOUND FALSE)
  set(hipify_NOT_FOUND_MESSAGE "hipify needs CMake 3.21 or later")
  return()
endif()

get_filename_component(_hipify_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_hipify_prefix "${_hipify_prefix}/../../.." ABSOLUTE)
find_program(HIPIFY_EXECUTABLE hipify PATHS "${_hipify_prefix}/bin" NO_DEFAULT_PATH)
if(NOT HIPIFY_EXECUTABLE)
  set(hipify_FOUND FALSE)
  set(hipify_NOT_FOUND_MESSAGE "${_hipify_prefix}/bin/hipify is missing")
  return()
endif()
unset(_hipify_prefix)

if(NOT TARGET hipify::hipify)
  add_executable(hipify::hipify IMPORTED)
  set_property(TARGET hipify::hipify PROPERTY IMPORTED_LOCATION "${HIPIFY_EXECUTABLE}")
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/HipifySources.cmake")
cmake_policy(POP)
