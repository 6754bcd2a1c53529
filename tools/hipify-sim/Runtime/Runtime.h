//===- Runtime.h - The HIP runtime of the simulated GPU ---------*- C++ -*-===//
//
// There is one device, and work runs at the moment when it is queued. Limits
// and refusals follow the source of AMD's runtime, CLR. A function that is not
// defined in this folder stops the run by name.
//
// hipify-sim compiles these files as one, so their local names must differ.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_SIM_RUNTIME_RUNTIME_H
#define HIPIFY_SIM_RUNTIME_RUNTIME_H

#include "../Gpu/Gpu.h"
#include <algorithm>
#include <cstring>
#include <functional>
#include <hip/hip_runtime_api.h>
#include <mutex>

namespace hipify::sim {

using Work = std::function<void()>;

const Target &target();

/// Held around every use of the GPU and of the runtime's own state.
std::unique_lock<std::recursive_mutex> lock();

/// Records \p Status as the thread's last error, and returns it.
hipError_t finish(hipError_t Status = hipSuccess);

/// Gives a query's answer.
template <class Value, class Given>
hipError_t answer(Value *Out, const Given &Result) {
  if (!Out)
    return finish(hipErrorInvalidValue);
  *Out = Result;
  return finish();
}

/// Runs \p What or, if \p Stream is being captured, adds it to the graph.
hipError_t enqueue(hipStream_t Stream, Work What);
hipGraphNode_t addNode(hipGraph_t Graph, Work What);

/// The memory of the `__device__` variable whose host shadow is \p Symbol.
Allocation *symbolMemory(const void *Symbol);

/// These check a request, and on success set \p Out to the work that it asks
/// for.
hipError_t prepareLaunch(Work &Out, const void *Function, dim3 Grid, dim3 Block,
                         void **Arguments, size_t SharedBytes,
                         bool Cooperative = false);
hipError_t prepareCopy(Work &Out, const hipMemcpy3DParms &What);
hipError_t prepareFill(Work &Out, const hipMemsetParams &What);

inline hipMemcpy3DParms rowsToCopy(void *To, size_t ToPitch, const void *From,
                                   size_t FromPitch, size_t Width,
                                   size_t Height, hipMemcpyKind Kind) {
  hipMemcpy3DParms What = {};
  What.dstPtr = {To, ToPitch, Width, Height};
  What.srcPtr = {const_cast<void *>(From), FromPitch, Width, Height};
  What.extent = {Width, Height, 1};
  What.kind = Kind;
  return What;
}

} // namespace hipify::sim

#endif
