cmake_minimum_required(VERSION 3.18)
set(CMAKE_CUDA_ARCHITECTURES 70 80)
project(scale LANGUAGES CXX CUDA)

option(SCALE_CUDA_FAST "Use CUDA's fast math" ON)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -Xcompiler=-Wall,-Wextra --expt-relaxed-constexpr")
find_package(CUDAToolkit 11.0 REQUIRED)

add_library(kernels STATIC src/scale.cu src/factor.cu)
set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
target_compile_definitions(kernels PRIVATE GAIN=2)
if(SCALE_CUDA_FAST)
  target_compile_options(kernels PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math>)
endif()

add_executable(scale src/main.cpp)
target_link_libraries(scale PRIVATE kernels CUDA::cudart CUDA::cublas)
