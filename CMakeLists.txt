cmake_minimum_required(VERSION 3.20)

# Unless a compiler is chosen, use LLVM's own: it reads Clang's headers faster.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(HIPIFY_CLANG clang++-22)
  if(HIPIFY_CLANG)
    set(CMAKE_CXX_COMPILER ${HIPIFY_CLANG})
  endif()
endif()

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags for release builds")

project(hipify VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "Translates CUDA sources and build files to HIP")

option(HIPIFY_WERROR "Treat compiler warnings as errors" OFF)
set(HIPIFY_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")
set(HIPIFY_ROCM_PATH "" CACHE PATH "The ROCm prefix whose headers the tests compile against")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(lib/cmake/StaticLLVM.cmake)
include(lib/cmake/AddHipify.cmake)

add_subdirectory(lib)
file(GLOB tool_lists CONFIGURE_DEPENDS tools/*/CMakeLists.txt)
foreach(list IN LISTS tool_lists)
  cmake_path(GET list PARENT_PATH tool)
  add_subdirectory(${tool})
endforeach()

enable_testing()
add_subdirectory(test)
