//===- Copies.cpp - Copying and filling memory ----------------------------===//

#include "Runtime.h"

using namespace hipify::sim;

namespace {

/// CLR checks the size against an allocation that it knows, and trusts any
/// other pointer.
bool overruns(const void *Start, size_t Bytes) {
  const auto Held = lock();
  const Allocation *Range = findAllocation(Start);
  return Range && !Range->holds(reinterpret_cast<uint64_t>(Start), Bytes);
}

char *rowOf(const hipPitchedPtr &Memory, hipPos Origin, size_t Y, size_t Z) {
  return static_cast<char *>(Memory.ptr) + Origin.x +
         ((Origin.z + Z) * Memory.ysize + Origin.y + Y) * Memory.pitch;
}

hipError_t enqueueFill(const hipMemsetParams &What, hipStream_t Stream) {
  Work Fill;
  const hipError_t Status = prepareFill(Fill, What);
  return Status ? finish(Status) : enqueue(Stream, Fill);
}

hipError_t fillRows(void *To, unsigned Value, unsigned ElementBytes,
                    size_t Width, hipStream_t Stream, size_t Height = 1,
                    size_t Pitch = 0) {
  hipMemsetParams What = {};
  What.dst = To;
  What.value = Value;
  What.elementSize = ElementBytes;
  What.width = Width;
  What.height = Height;
  What.pitch = Pitch;
  return enqueueFill(What, Stream);
}

/// Null if \p Symbol is no variable, or the range does not lie within it.
char *withinSymbol(const void *Symbol, size_t Offset, size_t Bytes) {
  const Allocation *Range = symbolMemory(Symbol);
  return Range && Offset + Bytes <= Range->Size ? Range->Start + Offset
                                                : nullptr;
}

hipError_t refuseSymbol(const void *Symbol) {
  return finish(symbolMemory(Symbol) ? hipErrorInvalidValue
                                     : hipErrorInvalidSymbol);
}

// ROCm 7 made the source of these copies a pointer to const.
using HostSource =
    std::conditional_t<(HIP_VERSION_MAJOR < 7), void *, const void *>;

} // namespace

hipError_t hipify::sim::prepareCopy(Work &Out, const hipMemcpy3DParms &What) {
  if (What.srcArray || What.dstArray)
    stop("not modelled: copies of arrays");
  const auto [Width, Height, Depth] = What.extent;
  Out = [] {};
  if (Width == 0 || Height == 0 || Depth == 0)
    return hipSuccess;
  bool AnyOnDevice = false;
  for (const auto &[Memory, Origin] : {std::pair(What.srcPtr, What.srcPos),
                                       std::pair(What.dstPtr, What.dstPos)}) {
    if (Width > Memory.pitch)
      return hipErrorInvalidPitchValue;
    const char *First = rowOf(Memory, Origin, 0, 0);
    if (!Memory.ptr ||
        overruns(First,
                 rowOf(Memory, Origin, Height - 1, Depth - 1) + Width - First))
      return hipErrorInvalidValue;
    const auto Held = lock();
    AnyOnDevice |= findAllocation(First) != nullptr;
  }
  if (!AnyOnDevice && What.kind != hipMemcpyHostToHost &&
      What.kind != hipMemcpyDefault)
    return hipErrorInvalidValue;
  Out = [What] {
    for (size_t Z = 0; Z < What.extent.depth; ++Z)
      for (size_t Y = 0; Y < What.extent.height; ++Y)
        std::memmove(rowOf(What.dstPtr, What.dstPos, Y, Z),
                     rowOf(What.srcPtr, What.srcPos, Y, Z), What.extent.width);
  };
  return hipSuccess;
}

hipError_t hipify::sim::prepareFill(Work &Out, const hipMemsetParams &What) {
  const size_t RowBytes = What.width * What.elementSize;
  Out = [] {};
  if (RowBytes == 0 || What.height == 0)
    return hipSuccess;
  const auto Held = lock();
  if (!findAllocation(What.dst) || What.elementSize > 4 ||
      overruns(What.dst, (What.height - 1) * What.pitch + RowBytes))
    return hipErrorInvalidValue;
  Out = [What, RowBytes] {
    for (size_t Y = 0; Y < What.height; ++Y) {
      char *Row = static_cast<char *>(What.dst) + Y * What.pitch;
      if (What.elementSize == 1)
        std::memset(Row, What.value, RowBytes);
      else
        for (size_t At = 0; At < RowBytes; At += What.elementSize)
          std::memcpy(Row + At, &What.value, What.elementSize);
    }
  };
  return hipSuccess;
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *What, hipStream_t Stream) {
  Work Copy;
  const hipError_t Status =
      What ? prepareCopy(Copy, *What) : hipErrorInvalidValue;
  return Status ? finish(Status) : enqueue(Stream, Copy);
}
hipError_t hipMemcpy3D(const hipMemcpy3DParms *What) {
  return hipMemcpy3DAsync(What, nullptr);
}

hipError_t hipMemcpy2DAsync(void *To, size_t ToPitch, const void *From,
                            size_t FromPitch, size_t Width, size_t Height,
                            hipMemcpyKind Kind, hipStream_t Stream) {
  const hipMemcpy3DParms What =
      rowsToCopy(To, ToPitch, From, FromPitch, Width, Height, Kind);
  return hipMemcpy3DAsync(&What, Stream);
}
hipError_t hipMemcpy2D(void *To, size_t ToPitch, const void *From,
                       size_t FromPitch, size_t Width, size_t Height,
                       hipMemcpyKind Kind) {
  return hipMemcpy2DAsync(To, ToPitch, From, FromPitch, Width, Height, Kind);
}

hipError_t hipMemcpyAsync(void *To, const void *From, size_t Bytes,
                          hipMemcpyKind Kind, hipStream_t Stream) {
  return hipMemcpy2DAsync(To, Bytes, From, Bytes, Bytes, 1, Kind, Stream);
}
hipError_t hipMemcpy(void *To, const void *From, size_t Bytes,
                     hipMemcpyKind Kind) {
  return hipMemcpyAsync(To, From, Bytes, Kind);
}
hipError_t hipMemcpyWithStream(void *To, const void *From, size_t Bytes,
                               hipMemcpyKind Kind, hipStream_t Stream) {
  return hipMemcpyAsync(To, From, Bytes, Kind, Stream);
}
hipError_t hipMemcpyHtoD(hipDeviceptr_t To, HostSource From, size_t Bytes) {
  return hipMemcpy(To, From, Bytes, hipMemcpyHostToDevice);
}
hipError_t hipMemcpyDtoH(void *To, hipDeviceptr_t From, size_t Bytes) {
  return hipMemcpy(To, From, Bytes, hipMemcpyDeviceToHost);
}
hipError_t hipMemcpyDtoD(hipDeviceptr_t To, hipDeviceptr_t From, size_t Bytes) {
  return hipMemcpy(To, From, Bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyToSymbolAsync(const void *Symbol, const void *From,
                                  size_t Bytes, size_t Offset,
                                  hipMemcpyKind Kind, hipStream_t Stream) {
  char *To = withinSymbol(Symbol, Offset, Bytes);
  return To ? hipMemcpyAsync(To, From, Bytes, Kind, Stream)
            : refuseSymbol(Symbol);
}
hipError_t hipMemcpyToSymbol(const void *Symbol, const void *From, size_t Bytes,
                             size_t Offset, hipMemcpyKind Kind) {
  return hipMemcpyToSymbolAsync(Symbol, From, Bytes, Offset, Kind);
}

hipError_t hipMemcpyFromSymbolAsync(void *To, const void *Symbol, size_t Bytes,
                                    size_t Offset, hipMemcpyKind Kind,
                                    hipStream_t Stream) {
  const char *From = withinSymbol(Symbol, Offset, Bytes);
  return From ? hipMemcpyAsync(To, From, Bytes, Kind, Stream)
              : refuseSymbol(Symbol);
}
hipError_t hipMemcpyFromSymbol(void *To, const void *Symbol, size_t Bytes,
                               size_t Offset, hipMemcpyKind Kind) {
  return hipMemcpyFromSymbolAsync(To, Symbol, Bytes, Offset, Kind);
}

hipError_t hipMemsetAsync(void *To, int Value, size_t Bytes,
                          hipStream_t Stream) {
  return fillRows(To, Value, 1, Bytes, Stream);
}
hipError_t hipMemset(void *To, int Value, size_t Bytes) {
  return fillRows(To, Value, 1, Bytes, nullptr);
}
hipError_t hipMemsetD8(hipDeviceptr_t To, unsigned char Value, size_t Count) {
  return fillRows(To, Value, 1, Count, nullptr);
}
hipError_t hipMemsetD16(hipDeviceptr_t To, unsigned short Value, size_t Count) {
  return fillRows(To, Value, 2, Count, nullptr);
}
hipError_t hipMemsetD32(hipDeviceptr_t To, int Value, size_t Count) {
  return fillRows(To, Value, 4, Count, nullptr);
}
hipError_t hipMemsetD32Async(hipDeviceptr_t To, int Value, size_t Count,
                             hipStream_t Stream) {
  return fillRows(To, Value, 4, Count, Stream);
}
hipError_t hipMemset2DAsync(void *To, size_t Pitch, int Value, size_t Width,
                            size_t Height, hipStream_t Stream) {
  return fillRows(To, Value, 1, Width, Stream, Height, Pitch);
}
hipError_t hipMemset2D(void *To, size_t Pitch, int Value, size_t Width,
                       size_t Height) {
  return fillRows(To, Value, 1, Width, nullptr, Height, Pitch);
}
hipError_t hipMemset3D(hipPitchedPtr To, int Value, hipExtent Extent) {
  for (size_t Z = 0; Z < Extent.depth; ++Z)
    if (const hipError_t Status = hipMemset2D(
            rowOf(To, {}, 0, Z), To.pitch, Value, Extent.width, Extent.height))
      return Status;
  return finish();
}
