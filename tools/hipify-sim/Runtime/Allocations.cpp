//===- Allocations.cpp - Allocating memory, and asking about it -----------===//

#include "Runtime.h"

using namespace hipify::sim;

struct ihipMemPoolHandle_t {
  uint64_t ReleaseThreshold = 0;
};

namespace {

constexpr size_t PitchAlignment = 256;

hipError_t allocateInto(void **Out, size_t Size, MemoryKind Kind,
                        unsigned Flags = 0) {
  if (!Out || Size == 0)
    return answer(Out, nullptr);
  const auto Held = lock();
  Allocation *Range = allocate(Size, Kind);
  *Out = Range ? Range->Start : nullptr;
  if (!Range)
    return finish(hipErrorOutOfMemory);
  Range->Flags = Flags;
  return finish();
}

Allocation *rangeOf(const void *Pointer) {
  const auto Held = lock();
  return findAllocation(Pointer);
}

hipError_t checkKnown(const void *Pointer) {
  return finish(rangeOf(Pointer) ? hipSuccess : hipErrorInvalidValue);
}

} // namespace

hipError_t hipMalloc(void **Out, size_t Size) {
  return allocateInto(Out, Size, MemoryKind::Device);
}
hipError_t hipExtMallocWithFlags(void **Out, size_t Size, unsigned Flags) {
  return allocateInto(Out, Size, MemoryKind::Device, Flags);
}
hipError_t hipHostMalloc(void **Out, size_t Size, unsigned Flags) {
  return allocateInto(Out, Size, MemoryKind::Pinned, Flags);
}
hipError_t hipHostAlloc(void **Out, size_t Size, unsigned Flags) {
  return hipHostMalloc(Out, Size, Flags);
}
hipError_t hipMallocHost(void **Out, size_t Size) {
  return hipHostMalloc(Out, Size, 0);
}
hipError_t hipMallocManaged(void **Out, size_t Size, unsigned Flags) {
  if (Size == 0 || (Flags != hipMemAttachGlobal && Flags != hipMemAttachHost))
    return finish(hipErrorInvalidValue);
  return allocateInto(Out, Size, MemoryKind::Managed, Flags);
}

hipError_t hipMallocPitch(void **Out, size_t *Pitch, size_t Width,
                          size_t Height) {
  if (!Pitch)
    return finish(hipErrorInvalidValue);
  *Pitch = (Width + PitchAlignment - 1) / PitchAlignment * PitchAlignment;
  return hipMalloc(Out, *Pitch * Height);
}

hipError_t hipMalloc3D(hipPitchedPtr *Out, hipExtent Extent) {
  if (!Out)
    return finish(hipErrorInvalidValue);
  *Out = {nullptr, 0, Extent.width, Extent.height};
  return hipMallocPitch(&Out->ptr, &Out->pitch, Extent.width,
                        Extent.height * Extent.depth);
}

hipError_t hipFree(void *Pointer) {
  if (!Pointer)
    return finish();
  const auto Held = lock();
  Allocation *Range = findAllocation(Pointer);
  if (!Range || Range->Start != Pointer ||
      Range->Kind == MemoryKind::Variable ||
      Range->Kind == MemoryKind::Registered)
    return finish(hipErrorInvalidValue);
  release(*Range);
  return finish();
}
hipError_t hipHostFree(void *Pointer) { return hipFree(Pointer); }
hipError_t hipFreeHost(void *Pointer) { return hipFree(Pointer); }

hipError_t hipMallocAsync(void **Out, size_t Size, hipStream_t Stream) {
  hipStreamCaptureStatus Capture = hipStreamCaptureStatusNone;
  if (hipStreamIsCapturing(Stream, &Capture) == hipSuccess && Capture)
    stop("not modelled: allocation in a graph");
  return hipMalloc(Out, Size);
}
hipError_t hipFreeAsync(void *Pointer, hipStream_t Stream) {
  if (!rangeOf(Pointer))
    return finish(hipErrorInvalidValue);
  return enqueue(Stream, [=] { (void)hipFree(Pointer); });
}
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *Out, int) {
  static ihipMemPoolHandle_t Pool;
  return answer(Out, &Pool);
}
hipError_t hipMemPoolSetAttribute(hipMemPool_t Pool, hipMemPoolAttr Which,
                                  void *Value) {
  if (Which != hipMemPoolAttrReleaseThreshold)
    stop("not modelled: this attribute of hipMemPoolSetAttribute");
  return answer(&Pool->ReleaseThreshold, *static_cast<uint64_t *>(Value));
}

hipError_t hipHostRegister(void *Pointer, size_t Size, unsigned Flags) {
  if (!Pointer || Size == 0)
    return finish(hipErrorInvalidValue);
  const auto Held = lock();
  if (findAllocation(Pointer))
    return finish(hipErrorHostMemoryAlreadyRegistered);
  registerMemory(Pointer, Size)->Flags = Flags;
  return finish();
}

hipError_t hipHostUnregister(void *Pointer) {
  const auto Held = lock();
  Allocation *Range = findAllocation(Pointer);
  if (!Range || Range->Kind != MemoryKind::Registered)
    return finish(hipErrorHostMemoryNotRegistered);
  release(*Range);
  return finish();
}

hipError_t hipHostGetDevicePointer(void **Out, void *Pointer, unsigned) {
  return rangeOf(Pointer) ? answer(Out, Pointer) : checkKnown(Pointer);
}

hipError_t hipHostGetFlags(unsigned *Out, void *Pointer) {
  const Allocation *Range = rangeOf(Pointer);
  return Range ? answer(Out, Range->Flags) : checkKnown(Pointer);
}

hipError_t hipMemPrefetchAsync(const void *Pointer, size_t, int, hipStream_t) {
  return checkKnown(Pointer);
}
hipError_t hipMemAdvise(const void *Pointer, size_t, hipMemoryAdvise, int) {
  return checkKnown(Pointer);
}
#if HIP_VERSION_MAJOR >= 7
hipError_t hipMemPrefetchAsync_v2(const void *Pointer, size_t, hipMemLocation,
                                  unsigned, hipStream_t) {
  return checkKnown(Pointer);
}
hipError_t hipMemAdvise_v2(const void *Pointer, size_t, hipMemoryAdvise,
                           hipMemLocation) {
  return checkKnown(Pointer);
}
#endif
hipError_t hipStreamAttachMemAsync(hipStream_t, void *Pointer, size_t,
                                   unsigned) {
  return checkKnown(Pointer);
}

hipError_t hipMemGetInfo(size_t *Free, size_t *Total) {
  const auto Held = lock();
  if (Total)
    *Total = DeviceMemoryBytes;
  return Free ? answer(Free, DeviceMemoryBytes - allocatedBytes()) : finish();
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *Start, size_t *Size,
                                 hipDeviceptr_t Pointer) {
  const Allocation *Range = rangeOf(Pointer);
  if (!Range)
    return finish(hipErrorNotFound);
  if (Size)
    *Size = Range->Size;
  return Start ? answer(Start, Range->Start) : finish();
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *Out,
                                   const void *Pointer) {
  if (!Pointer)
    return finish(hipErrorInvalidValue);
  hipPointerAttribute_t Found = {hipMemoryTypeUnregistered, hipInvalidDeviceId};
  if (const Allocation *Range = rangeOf(Pointer)) {
    const bool OnDevice = Range->Kind == MemoryKind::Device ||
                          Range->Kind == MemoryKind::Variable;
    Found.isManaged = Range->Kind == MemoryKind::Managed;
    Found.type = OnDevice          ? hipMemoryTypeDevice
                 : Found.isManaged ? hipMemoryTypeManaged
                                   : hipMemoryTypeHost;
    Found.device = 0;
    Found.devicePointer = const_cast<void *>(Pointer);
    Found.hostPointer = OnDevice ? nullptr : Found.devicePointer;
    Found.allocationFlags = Range->Flags;
  }
  return answer(Out, Found);
}

hipError_t hipGetSymbolAddress(void **Out, const void *Symbol) {
  const Allocation *Range = symbolMemory(Symbol);
  return Range ? answer(Out, Range->Start) : finish(hipErrorInvalidSymbol);
}

hipError_t hipGetSymbolSize(size_t *Out, const void *Symbol) {
  const Allocation *Range = symbolMemory(Symbol);
  return Range ? answer(Out, Range->Size) : finish(hipErrorInvalidSymbol);
}
