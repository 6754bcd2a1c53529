// hipify: off
// Launches with attributes. ROCm 7.2 refuses any list of them that does not ask
// for a cooperative launch. The others that it names are hints, and so is the
// one that lets a kernel start before the last has ended: here each waits.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_LAUNCH_ATTRIBUTES_H
#define HIPIFY_LAUNCH_ATTRIBUTES_H

#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_launchKernelEx cudaLaunchKernelEx
#define hipify_launchKernelExC cudaLaunchKernelExC
#define hipify_drvLaunchKernelEx cuLaunchKernelEx
#define hipify_launchAttributeProgrammaticStreamSerialization                  \
  cudaLaunchAttributeProgrammaticStreamSerialization
#define hipify_programmaticStreamSerializationAllowed                          \
  programmaticStreamSerializationAllowed
#define hipify_gridDependencySynchronize cudaGridDependencySynchronize
#define hipify_triggerProgrammaticLaunchCompletion                             \
  cudaTriggerProgrammaticLaunchCompletion
#else

// CUDA's number for the attribute, and an int of the union to hold its value.
#define hipify_launchAttributeProgrammaticStreamSerialization                  \
  ((hipLaunchAttributeID)5)
#define hipify_programmaticStreamSerializationAllowed priority

#ifdef __HIP__
// The kernel before has ended, so there is nothing to wait for or to release.
__device__ static inline void hipify_gridDependencySynchronize() {}
__device__ static inline void hipify_triggerProgrammaticLaunchCompletion() {}
#endif

#if HIP_VERSION_MAJOR >= 7
static inline int hipify_isCooperative(const hipLaunchAttribute *attributes,
                                       unsigned count) {
  for (; count; --count, ++attributes)
    if (attributes->id == hipLaunchAttributeCooperative &&
        attributes->val.cooperative)
      return 1;
  return 0;
}

static inline hipError_t hipify_launchKernelExC(const hipLaunchConfig_t *config,
                                                const void *kernel,
                                                void **arguments) {
  if (!config)
    return hipErrorInvalidConfiguration;
  if (hipify_isCooperative(config->attrs, config->numAttrs))
    return hipLaunchCooperativeKernel(
        kernel, config->gridDim, config->blockDim, arguments,
        (unsigned)config->dynamicSmemBytes, config->stream);
  return hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                         config->dynamicSmemBytes, config->stream);
}

static inline hipError_t
hipify_drvLaunchKernelEx(const HIP_LAUNCH_CONFIG *config, hipFunction_t kernel,
                         void **arguments, void **extra) {
  if (!config)
    return hipErrorInvalidValue;
  if (hipify_isCooperative(config->attrs, config->numAttrs))
    return hipDrvLaunchKernelEx(config, kernel, arguments, extra);
  return hipModuleLaunchKernel(
      kernel, config->gridDimX, config->gridDimY, config->gridDimZ,
      config->blockDimX, config->blockDimY, config->blockDimZ,
      config->sharedMemBytes, config->hStream, arguments, extra);
}

#ifdef __cplusplus
extern "C++" template <class... Parameters, class... Arguments>
hipError_t hipify_launchKernelEx(const hipLaunchConfig_t *config,
                                 void (*kernel)(Parameters...),
                                 Arguments &&...arguments) {
  return [&](Parameters... values) {
    const void *addresses[] = {&values..., nullptr};
    return hipify_launchKernelExC(config, reinterpret_cast<void *>(kernel),
                                  const_cast<void **>(addresses));
  }(static_cast<Arguments &&>(arguments)...);
}
#endif
#endif
#endif

#endif
