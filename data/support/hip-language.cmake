# hipify: off
# CMake reads this file as it enables HIP, and makes that language act as CUDA did.

list(APPEND CMAKE_HIP_SOURCE_FILE_EXTENSIONS cu)

# nvcc optimises device code in every configuration.
string(PREPEND CMAKE_HIP_FLAGS_INIT "-Xarch_device -O3 ")

# A folder that does not enable HIP cannot link with its compiler. So unless all
# do, C++ comes first, as it does before CUDA.
if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  set(CMAKE_HIP_LINKER_PREFERENCE 15)
endif()

# What custom commands run in place of nvcc.
string(REPLACE ";" "," _hipify_gpus "${CMAKE_HIP_ARCHITECTURES}")
set(HIPIFY_HIPCC_COMMAND "${ROCM_PATH}/bin/hipcc" "--offload-arch=${_hipify_gpus}")
unset(_hipify_gpus)
