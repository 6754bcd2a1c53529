// hipify: off
// The copies that can involve an array. Each replaces an array of arrays.h by
// its address in device memory, and passes the copy on to ROCm.
// This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ARRAY_COPIES_H
#define HIPIFY_ARRAY_COPIES_H
#include "arrays.h"
#include "pageable_copies.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_memcpy2DToArray cudaMemcpy2DToArray
#define hipify_memcpy2DToArrayAsync cudaMemcpy2DToArrayAsync
#define hipify_memcpy2DFromArray cudaMemcpy2DFromArray
#define hipify_memcpy2DFromArrayAsync cudaMemcpy2DFromArrayAsync
#define hipify_memcpy2DArrayToArray cudaMemcpy2DArrayToArray
#define hipify_memcpyToArray cudaMemcpyToArray
#define hipify_memcpyToArrayAsync cudaMemcpyToArrayAsync
#define hipify_memcpyFromArray cudaMemcpyFromArray
#define hipify_memcpyFromArrayAsync cudaMemcpyFromArrayAsync
#define hipify_memcpyArrayToArray cudaMemcpyArrayToArray
#define hipify_memcpy3D hipMemcpy3D
#define hipify_memcpy3DAsync hipMemcpy3DAsync
#define hipify_memcpy3DPeer cudaMemcpy3DPeer
#define hipify_memcpy3DPeerAsync cudaMemcpy3DPeerAsync
#define hipify_graphAddMemcpyNode hipGraphAddMemcpyNode
#define hipify_graphMemcpyNodeSetParams hipGraphMemcpyNodeSetParams
#define hipify_graphExecMemcpyNodeSetParams hipGraphExecMemcpyNodeSetParams
#define hipify_memcpyParam2D hipMemcpyParam2D
#define hipify_memcpyParam2DAsync hipMemcpyParam2DAsync
#define hipify_drvMemcpy2DUnaligned hipDrvMemcpy2DUnaligned
#define hipify_drvMemcpy3D hipDrvMemcpy3D
#define hipify_drvMemcpy3DAsync hipDrvMemcpy3DAsync
#define hipify_memcpyHtoA hipMemcpyHtoA
#define hipify_memcpyHtoAAsync hipMemcpyHtoAAsync
#define hipify_memcpyAtoH hipMemcpyAtoH
#define hipify_memcpyAtoHAsync hipMemcpyAtoHAsync
#define hipify_memcpyDtoA hipMemcpyDtoA
#define hipify_memcpyAtoD hipMemcpyAtoD
#define hipify_memcpyAtoA hipMemcpyAtoA
#else
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static inline int hipify_fits(size_t start, size_t count, size_t size) {
  return start <= size && count <= size - start;
}

// The first byte of a box, or null if the box sticks out of the array. Both
// count bytes along x.
static inline char *hipify_boxIn(const hipify_array *array, hipPos at,
                                 hipExtent size) {
  if (!hipify_fits(at.x, size.width, hipify_rowBytes(array)) ||
      !hipify_fits(at.y, size.height,
                   hipify_atLeastOne(array->extent.height)) ||
      !hipify_fits(at.z, size.depth, hipify_atLeastOne(array->extent.depth)))
    return NULL;
  return array->data + at.z * hipify_sliceBytes(array) +
         at.y * hipify_rowBytes(array) + at.x;
}

static inline char *hipify_rectangleIn(const hipify_array *array, size_t x,
                                       size_t y, size_t width, size_t height) {
  return hipify_boxIn(array, make_hipPos(x, y, 0),
                      make_hipExtent(width, height, 1));
}

// The same for a run of bytes, which goes on from row to row.
static inline char *hipify_runIn(const hipify_array *array, size_t x, size_t y,
                                 size_t count) {
  char *first = hipify_rectangleIn(array, x, y, 0, 1);
  return first && hipify_fits((size_t)(first - array->data), count,
                              hipify_sliceBytes(array))
             ? first
             : NULL;
}

// Rectangles

static inline hipError_t hipify_memcpy2DToArray(hipArray_t to, size_t x,
                                                size_t y, const void *from,
                                                size_t pitch, size_t width,
                                                size_t height,
                                                hipMemcpyKind kind) {
  const hipify_array *own = hipify_ownArray(to);
  char *at = own ? hipify_rectangleIn(own, x, y, width, height) : NULL;
  if (!own)
    return hipMemcpy2DToArray(to, x, y, from, pitch, width, height, kind);
  return at ? hipMemcpy2D(at, hipify_rowBytes(own), from, pitch, width, height,
                          kind)
            : hipErrorInvalidValue;
}

static inline hipError_t
hipify_memcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from,
                            size_t pitch, size_t width, size_t height,
                            hipMemcpyKind kind,
                            hipStream_t stream HIPIFY_OR(0)) {
  const hipify_array *own = hipify_ownArray(to);
  char *at = own ? hipify_rectangleIn(own, x, y, width, height) : NULL;
  if (!own)
    return hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind,
                                   stream);
  return at ? hipify_memcpy2DAsync(at, hipify_rowBytes(own), from, pitch, width,
                                   height, kind, stream)
            : hipErrorInvalidValue;
}

static inline hipError_t hipify_memcpy2DFromArray(void *to, size_t pitch,
                                                  hipArray_const_t from,
                                                  size_t x, size_t y,
                                                  size_t width, size_t height,
                                                  hipMemcpyKind kind) {
  const hipify_array *own = hipify_ownArray(from);
  char *at = own ? hipify_rectangleIn(own, x, y, width, height) : NULL;
  if (!own)
    return hipMemcpy2DFromArray(to, pitch, from, x, y, width, height, kind);
  return at ? hipMemcpy2D(to, pitch, at, hipify_rowBytes(own), width, height,
                          kind)
            : hipErrorInvalidValue;
}

static inline hipError_t
hipify_memcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from,
                              size_t x, size_t y, size_t width, size_t height,
                              hipMemcpyKind kind,
                              hipStream_t stream HIPIFY_OR(0)) {
  const hipify_array *own = hipify_ownArray(from);
  char *at = own ? hipify_rectangleIn(own, x, y, width, height) : NULL;
  if (!own)
    return hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind,
                                     stream);
  return at ? hipMemcpy2DAsync(to, pitch, at, hipify_rowBytes(own), width,
                               height, kind, stream)
            : hipErrorInvalidValue;
}

static inline hipError_t hipify_memcpy2DArrayToArray(
    hipArray_t to, size_t toX, size_t toY, hipArray_const_t from, size_t fromX,
    size_t fromY, size_t width, size_t height,
    hipMemcpyKind kind HIPIFY_OR(hipMemcpyDeviceToDevice)) {
  const hipify_array *source = hipify_ownArray(from);
  const hipify_array *target = hipify_ownArray(to);
  char *at;
  if (source) {
    at = hipify_rectangleIn(source, fromX, fromY, width, height);
    return at ? hipify_memcpy2DToArray(to, toX, toY, at,
                                       hipify_rowBytes(source), width, height,
                                       kind)
              : hipErrorInvalidValue;
  }
  if (!target)
    return hipMemcpy2DArrayToArray(to, toX, toY, from, fromX, fromY, width,
                                   height, kind);
  at = hipify_rectangleIn(target, toX, toY, width, height);
  return at ? hipMemcpy2DFromArray(at, hipify_rowBytes(target), from, fromX,
                                   fromY, width, height, kind)
            : hipErrorInvalidValue;
}

// Runs of bytes

static inline hipError_t hipify_memcpyToArray(hipArray_t to, size_t x, size_t y,
                                              const void *from, size_t count,
                                              hipMemcpyKind kind) {
  const hipify_array *own = hipify_ownArray(to);
  char *at = own ? hipify_runIn(own, x, y, count) : NULL;
  if (!own)
    return hipMemcpyToArray(to, x, y, from, count, kind);
  return at ? hipMemcpy(at, from, count, kind) : hipErrorInvalidValue;
}

static inline hipError_t hipify_memcpyFromArray(void *to, hipArray_const_t from,
                                                size_t x, size_t y,
                                                size_t count,
                                                hipMemcpyKind kind) {
  const hipify_array *own = hipify_ownArray(from);
  char *at = own ? hipify_runIn(own, x, y, count) : NULL;
  if (!own)
    return hipMemcpyFromArray(to, from, x, y, count, kind);
  return at ? hipMemcpy(to, at, count, kind) : hipErrorInvalidValue;
}

// ROCm lacks the next three, so its own arrays are copied after a wait.
static inline hipError_t
hipify_memcpyToArrayAsync(hipArray_t to, size_t x, size_t y, const void *from,
                          size_t count, hipMemcpyKind kind,
                          hipStream_t stream HIPIFY_OR(0)) {
  const hipify_array *own = hipify_ownArray(to);
  char *at = own ? hipify_runIn(own, x, y, count) : NULL;
  if (!own) {
    hipError_t error = hipStreamSynchronize(stream);
    return error ? error : hipMemcpyToArray(to, x, y, from, count, kind);
  }
  return at ? hipMemcpyAsync(at, from, count, kind, stream)
            : hipErrorInvalidValue;
}

static inline hipError_t
hipify_memcpyFromArrayAsync(void *to, hipArray_const_t from, size_t x, size_t y,
                            size_t count, hipMemcpyKind kind,
                            hipStream_t stream HIPIFY_OR(0)) {
  const hipify_array *own = hipify_ownArray(from);
  char *at = own ? hipify_runIn(own, x, y, count) : NULL;
  if (!own) {
    hipError_t error = hipStreamSynchronize(stream);
    return error ? error : hipMemcpyFromArray(to, from, x, y, count, kind);
  }
  return at ? hipMemcpyAsync(to, at, count, kind, stream)
            : hipErrorInvalidValue;
}

static inline hipError_t hipify_memcpyArrayToArray(
    hipArray_t to, size_t toX, size_t toY, hipArray_const_t from, size_t fromX,
    size_t fromY, size_t count,
    hipMemcpyKind kind HIPIFY_OR(hipMemcpyDeviceToDevice)) {
  const hipify_array *source = hipify_ownArray(from);
  void *buffer = NULL;
  hipError_t error;
  if (source) {
    char *at = hipify_runIn(source, fromX, fromY, count);
    return at ? hipify_memcpyToArray(to, toX, toY, at, count, kind)
              : hipErrorInvalidValue;
  }
  error = hipMalloc(&buffer, count);
  if (!error)
    error = hipMemcpyFromArray(buffer, from, fromX, fromY, count, kind);
  if (!error)
    error = hipify_memcpyToArray(to, toX, toY, buffer, count, kind);
  (void)hipFree(buffer);
  return error;
}

// Boxes

// Replaces one side's array by a pitched pointer. Returns whether the box fits.
static inline int hipify_lowerSide(hipArray_t *array, hipPos *at,
                                   hipPitchedPtr *pointer, hipExtent texels) {
  const hipify_array *own = hipify_ownArray(*array);
  if (!own)
    return 1;
  at->x *= hipify_texelBytes(own->format);
  texels.width *= hipify_texelBytes(own->format);
  *array = NULL;
  *pointer =
      make_hipPitchedPtr(own->data, hipify_rowBytes(own), hipify_rowBytes(own),
                         hipify_atLeastOne(own->extent.height));
  return hipify_boxIn(own, *at, texels) != NULL;
}

// Writes *copy, without our arrays, to *lowered. Returns whether it is valid.
static inline int hipify_lower3D(const hipMemcpy3DParms *copy,
                                 hipMemcpy3DParms *lowered) {
  const hipify_array *own;
  if (!copy)
    return 0;
  *lowered = *copy;
  own = hipify_ownArray(copy->srcArray ? copy->srcArray : copy->dstArray);
  if (!hipify_lowerSide(&lowered->srcArray, &lowered->srcPos, &lowered->srcPtr,
                        copy->extent) ||
      !hipify_lowerSide(&lowered->dstArray, &lowered->dstPos, &lowered->dstPtr,
                        copy->extent))
    return 0;
  // The width counts texels as long as an array takes part, and else bytes.
  if (own && !lowered->srcArray && !lowered->dstArray)
    lowered->extent.width *= hipify_texelBytes(own->format);
  return 1;
}

static inline hipError_t hipify_memcpy3D(const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms lowered;
  return hipify_lower3D(copy, &lowered) ? hipMemcpy3D(&lowered)
                                        : hipErrorInvalidValue;
}

static inline hipError_t hipify_memcpy3DAsync(const hipMemcpy3DParms *copy,
                                              hipStream_t stream HIPIFY_OR(0)) {
  hipMemcpy3DParms lowered;
  return hipify_lower3D(copy, &lowered)
             ? hipify_releaseSource(hipMemcpy3DAsync(&lowered, stream),
                                    lowered.srcPtr.ptr, stream)
             : hipErrorInvalidValue;
}

#if HIP_VERSION >= 70100000
// A device address tells its device, so a peer copy is an ordinary one.
static inline hipMemcpy3DParms
hipify_withoutPeers(const hipMemcpy3DPeerParms *peers) {
  hipMemcpy3DParms copy = {
      peers->srcArray, peers->srcPos, peers->srcPtr, peers->dstArray,
      peers->dstPos,   peers->dstPtr, peers->extent, hipMemcpyDeviceToDevice};
  return copy;
}

static inline hipError_t
hipify_memcpy3DPeer(const hipMemcpy3DPeerParms *peers) {
  hipMemcpy3DParms copy;
  if (!peers)
    return hipErrorInvalidValue;
  copy = hipify_withoutPeers(peers);
  return hipify_memcpy3D(&copy);
}

static inline hipError_t
hipify_memcpy3DPeerAsync(const hipMemcpy3DPeerParms *peers,
                         hipStream_t stream HIPIFY_OR(0)) {
  hipMemcpy3DParms copy;
  if (!peers)
    return hipErrorInvalidValue;
  copy = hipify_withoutPeers(peers);
  return hipify_memcpy3DAsync(&copy, stream);
}
#endif

static inline hipError_t
hipify_graphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                          const hipGraphNode_t *dependencies, size_t count,
                          const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms lowered;
  return hipify_lower3D(copy, &lowered)
             ? hipGraphAddMemcpyNode(node, graph, dependencies, count, &lowered)
             : hipErrorInvalidValue;
}

static inline hipError_t
hipify_graphMemcpyNodeSetParams(hipGraphNode_t node,
                                const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms lowered;
  return hipify_lower3D(copy, &lowered)
             ? hipGraphMemcpyNodeSetParams(node, &lowered)
             : hipErrorInvalidValue;
}

static inline hipError_t
hipify_graphExecMemcpyNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                    const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms lowered;
  return hipify_lower3D(copy, &lowered)
             ? hipGraphExecMemcpyNodeSetParams(exec, node, &lowered)
             : hipErrorInvalidValue;
}

// The driver API, which counts bytes along x

// Makes one side plain device memory if it is our array. Returns whether the
// box fits.
static inline int hipify_lowerDriverSide(hipMemoryType *type, hipArray_t *array,
                                         hipDeviceptr_t *pointer, size_t *pitch,
                                         size_t *rows, hipPos at,
                                         hipExtent size) {
  const hipify_array *own =
      *type == hipMemoryTypeArray ? hipify_ownArray(*array) : NULL;
  if (!own)
    return 1;
  *type = hipMemoryTypeDevice;
  *array = NULL;
  *pointer = own->data;
  *pitch = hipify_rowBytes(own);
  *rows = hipify_atLeastOne(own->extent.height);
  return hipify_boxIn(own, at, size) != NULL;
}

static inline int hipify_lowerDriver2D(const hip_Memcpy2D *copy,
                                       hip_Memcpy2D *c) {
  size_t rows;
  hipExtent size;
  if (!copy)
    return 0;
  *c = *copy;
  size = make_hipExtent(c->WidthInBytes, c->Height, 1);
  return hipify_lowerDriverSide(
             &c->srcMemoryType, &c->srcArray, &c->srcDevice, &c->srcPitch,
             &rows, make_hipPos(c->srcXInBytes, c->srcY, 0), size) &&
         hipify_lowerDriverSide(&c->dstMemoryType, &c->dstArray, &c->dstDevice,
                                &c->dstPitch, &rows,
                                make_hipPos(c->dstXInBytes, c->dstY, 0), size);
}

static inline int hipify_lowerDriver3D(const HIP_MEMCPY3D *copy,
                                       HIP_MEMCPY3D *c) {
  hipExtent size;
  if (!copy)
    return 0;
  *c = *copy;
  size = make_hipExtent(c->WidthInBytes, c->Height, c->Depth);
  return hipify_lowerDriverSide(&c->srcMemoryType, &c->srcArray, &c->srcDevice,
                                &c->srcPitch, &c->srcHeight,
                                make_hipPos(c->srcXInBytes, c->srcY, c->srcZ),
                                size) &&
         hipify_lowerDriverSide(&c->dstMemoryType, &c->dstArray, &c->dstDevice,
                                &c->dstPitch, &c->dstHeight,
                                make_hipPos(c->dstXInBytes, c->dstY, c->dstZ),
                                size);
}

// The source of a copy, if it can be on the host.
static inline const void *hipify_hostSource(hipMemoryType type,
                                            const void *host,
                                            hipDeviceptr_t unified) {
  return type == hipMemoryTypeHost      ? host
         : type == hipMemoryTypeUnified ? unified
                                        : NULL;
}

static inline hipError_t hipify_memcpyParam2D(const hip_Memcpy2D *copy) {
  hip_Memcpy2D lowered;
  return hipify_lowerDriver2D(copy, &lowered) ? hipMemcpyParam2D(&lowered)
                                              : hipErrorInvalidValue;
}

static inline hipError_t hipify_memcpyParam2DAsync(const hip_Memcpy2D *copy,
                                                   hipStream_t stream) {
  hip_Memcpy2D lowered;
  return hipify_lowerDriver2D(copy, &lowered)
             ? hipify_releaseSource(hipMemcpyParam2DAsync(&lowered, stream),
                                    hipify_hostSource(lowered.srcMemoryType,
                                                      lowered.srcHost,
                                                      lowered.srcDevice),
                                    stream)
             : hipErrorInvalidValue;
}

static inline hipError_t hipify_drvMemcpy2DUnaligned(const hip_Memcpy2D *copy) {
  hip_Memcpy2D lowered;
  return hipify_lowerDriver2D(copy, &lowered)
             ? hipDrvMemcpy2DUnaligned(&lowered)
             : hipErrorInvalidValue;
}

static inline hipError_t hipify_drvMemcpy3D(const HIP_MEMCPY3D *copy) {
  HIP_MEMCPY3D lowered;
  return hipify_lowerDriver3D(copy, &lowered) ? hipDrvMemcpy3D(&lowered)
                                              : hipErrorInvalidValue;
}

static inline hipError_t hipify_drvMemcpy3DAsync(const HIP_MEMCPY3D *copy,
                                                 hipStream_t stream) {
  HIP_MEMCPY3D lowered;
  return hipify_lowerDriver3D(copy, &lowered)
             ? hipify_releaseSource(hipDrvMemcpy3DAsync(&lowered, stream),
                                    hipify_hostSource(lowered.srcMemoryType,
                                                      lowered.srcHost,
                                                      lowered.srcDevice),
                                    stream)
             : hipErrorInvalidValue;
}

static inline hipError_t hipify_memcpyHtoA(hipArray_t to, size_t x,
                                           const void *from, size_t count) {
  return hipify_memcpyToArray(to, x, 0, from, count, hipMemcpyHostToDevice);
}

static inline hipError_t hipify_memcpyHtoAAsync(hipArray_t to, size_t x,
                                                const void *from, size_t count,
                                                hipStream_t stream) {
  return hipify_memcpyToArrayAsync(to, x, 0, from, count, hipMemcpyHostToDevice,
                                   stream);
}

static inline hipError_t hipify_memcpyAtoH(void *to, hipArray_t from, size_t x,
                                           size_t count) {
  return hipify_memcpyFromArray(to, from, x, 0, count, hipMemcpyDeviceToHost);
}

static inline hipError_t hipify_memcpyAtoHAsync(void *to, hipArray_t from,
                                                size_t x, size_t count,
                                                hipStream_t stream) {
  return hipify_memcpyFromArrayAsync(to, from, x, 0, count,
                                     hipMemcpyDeviceToHost, stream);
}

static inline hipError_t hipify_memcpyDtoA(hipArray_t to, size_t x,
                                           hipDeviceptr_t from, size_t count) {
  return hipify_memcpyToArray(to, x, 0, from, count, hipMemcpyDeviceToDevice);
}

static inline hipError_t hipify_memcpyAtoD(hipDeviceptr_t to, hipArray_t from,
                                           size_t x, size_t count) {
  return hipify_memcpyFromArray(to, from, x, 0, count, hipMemcpyDeviceToDevice);
}

static inline hipError_t hipify_memcpyAtoA(hipArray_t to, size_t toX,
                                           hipArray_t from, size_t fromX,
                                           size_t count) {
  return hipify_memcpyArrayToArray(to, toX, 0, from, fromX, 0, count,
                                   hipMemcpyDeviceToDevice);
}

#pragma GCC diagnostic pop
#endif

#endif
