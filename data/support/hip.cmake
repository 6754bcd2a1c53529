# hipify: off
# What a project that was written for CUDA needs in order to build with ROCm.
# Its CMake files include this one before they enable HIP or find ROCm.
#
# hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.

if(CMAKE_VERSION VERSION_LESS 3.21)
  message(FATAL_ERROR "The HIP language needs CMake 3.21 or later")
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

if(NOT ROCM_PATH)
  set(ROCM_PATH "$ENV{ROCM_PATH}")
  if(NOT ROCM_PATH)
    execute_process(COMMAND hipconfig --rocmpath OUTPUT_VARIABLE ROCM_PATH
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endif()
  if(NOT ROCM_PATH)
    set(ROCM_PATH /opt/rocm)
  endif()
endif()
if(NOT ROCM_PATH IN_LIST CMAKE_PREFIX_PATH)
  list(APPEND CMAKE_PREFIX_PATH "${ROCM_PATH}")
endif()
if(NOT CMAKE_HIP_COMPILER AND NOT DEFINED ENV{HIPCXX} AND EXISTS "${ROCM_PATH}/llvm/bin/clang++")
  # CMake itself finds ROCm's Clang only if hipconfig is on the path.
  set(ENV{HIPCXX} "${ROCM_PATH}/llvm/bin/clang++")
endif()
if(CMAKE_HIP_ARCHITECTURES AND NOT DEFINED GPU_TARGETS)
  # Keeps ROCm's packages from looking for a GPU.
  set(GPU_TARGETS "${CMAKE_HIP_ARCHITECTURES}")
endif()

if(NOT DEFINED HIPIFY_LIBRARIES)
  set(HIPIFY_LIBRARIES "$<TARGET_NAME_IF_EXISTS:hip::host>")
endif()
set(HIPIFY_INCLUDE_DIRS "${ROCM_PATH}/include")

# The CUDA release that the project's version tests are to see.
if(NOT HIPIFY_CUDA_VERSION MATCHES "^([0-9]+)\\.([0-9]+)\\.([0-9]+)$")
  set(HIPIFY_CUDA_VERSION 12.0.0)
  string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" _ "${HIPIFY_CUDA_VERSION}")
endif()
set(HIPIFY_CUDA_VERSION_MAJOR ${CMAKE_MATCH_1})
set(HIPIFY_CUDA_VERSION_MINOR ${CMAKE_MATCH_2})
set(HIPIFY_CUDA_VERSION_PATCH ${CMAKE_MATCH_3})

# Between these, check_include_file() and its kin find HIP's headers and libraries.
macro(hipify_begin_check)
  include(CMakePushCheckState)
  cmake_push_check_state()
  list(APPEND CMAKE_REQUIRED_DEFINITIONS -D__HIP_PLATFORM_AMD__)
  list(APPEND CMAKE_REQUIRED_INCLUDES "${ROCM_PATH}/include")
  list(APPEND CMAKE_REQUIRED_LINK_OPTIONS "-L${ROCM_PATH}/lib")
  list(TRANSFORM CMAKE_REQUIRED_LIBRARIES REPLACE ".*hip::host.*" amdhip64)
endmacro()
macro(hipify_end_check)
  cmake_pop_check_state()
endmacro()

include("${CMAKE_CURRENT_LIST_DIR}/host-flags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/find-cuda.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hip-targets.cmake")
cmake_policy(POP)
