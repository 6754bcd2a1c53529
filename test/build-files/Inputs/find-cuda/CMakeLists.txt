cmake_minimum_required(VERSION 2.8)
project(scale)

find_package(CUDA 8.0 REQUIRED)
if(CUDA_VERSION VERSION_LESS 9.0)
  message(FATAL_ERROR "CUDA ${CUDA_VERSION} is too old")
endif()

set(CUDA_SEPARABLE_COMPILATION ON)
list(APPEND CUDA_NVCC_FLAGS -std=c++11 -O2
  -gencode arch=compute_60,code=sm_60
  -gencode arch=compute_70,code=sm_70
  -Xcompiler -fPIC)
include_directories(${CUDA_INCLUDE_DIRS})
add_subdirectory(gpu)

add_executable(scale src/main.cpp)
target_link_libraries(scale kernels ${CUDA_LIBRARIES} ${CUDA_CUBLAS_LIBRARIES})
