# hipify-sim is for developers: it is built with the tests, and not installed.
set(CMAKE_CXX_STANDARD 20)

# The simulated GPU, which every simulated program loads.
file(GLOB gpu_sources CONFIGURE_DEPENDS Gpu/*.cpp)
add_library(hipify-sim-gpu SHARED ${gpu_sources})
target_include_directories(hipify-sim-gpu SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_precompile_headers(hipify-sim-gpu PRIVATE <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h>)
target_link_libraries(hipify-sim-gpu PRIVATE LLVM)
target_link_options(hipify-sim-gpu PRIVATE -Wl,-Bsymbolic)
# Registers are read as several types, and results must not depend on the host.
target_compile_options(hipify-sim-gpu PRIVATE -O2 -fno-strict-aliasing -ffp-contract=off
                       -fno-math-errno -fno-trapping-math -fvisibility-inlines-hidden)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native HIPIFY_HAS_MARCH_NATIVE)
if(HIPIFY_HAS_MARCH_NATIVE)
  target_compile_options(hipify-sim-gpu PRIVATE -march=native)
endif()

add_executable(hipify-sim hipify-sim.cpp Builder.cpp)
hipify_link_clang(hipify-sim LLVMObject)
add_dependencies(hipify-sim hipify-sim-gpu)
target_compile_definitions(hipify-sim PRIVATE
  HIPIFY_SIM_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}"
  HIPIFY_SIM_GPU="$<TARGET_FILE:hipify-sim-gpu>"
  HIPIFY_BUILD="${PROJECT_BINARY_DIR}"
  HIPIFY_LLVM_BIN="${LLVM_TOOLS_BINARY_DIR}"
  HIPIFY_ROCM_PATH="${HIPIFY_ROCM_PATH}")

# hipify-sim compiles Runtime/ itself, against the ROCm that it is run with.
# This target puts the same files under the project's warnings and lint.
find_path(HIPIFY_SIM_ROCM_HEADERS hip/hip_runtime_api.h PATH_SUFFIXES include
          HINTS ${HIPIFY_ROCM_PATH} ENV ROCM_PATH /opt/rocm ${PROJECT_BINARY_DIR}/rocm/7.2/usr)
if(HIPIFY_SIM_ROCM_HEADERS)
  file(GLOB runtime_sources CONFIGURE_DEPENDS Runtime/*.cpp)
  add_library(hipify-sim-runtime OBJECT ${runtime_sources})
  target_include_directories(hipify-sim-runtime SYSTEM PRIVATE ${HIPIFY_SIM_ROCM_HEADERS})
  target_compile_options(hipify-sim-runtime PRIVATE -D__HIP_PLATFORM_AMD__)
endif()
