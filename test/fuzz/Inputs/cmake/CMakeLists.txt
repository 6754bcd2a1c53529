project(p LANGUAGES CXX CUDA)
find_package(CUDAToolkit 11 REQUIRED) # [[x]]
find_package(CUDA)
set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -Xcompiler -O2 -gencode arch=compute_70,code=sm_70")
list(APPEND CUDA_NVCC_FLAGS --use_fast_math [=[-arch=sm_80]=])
cuda_add_executable(a main.cu host.cpp)
target_link_libraries(a PRIVATE CUDA::cublas ${CUDA_LIBRARIES})
target_compile_options(a PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-rdc=true;-G>)
set_target_properties(a PROPERTIES CUDA_ARCHITECTURES "70;80" CUDA_SEPARABLE_COMPILATION ON)
