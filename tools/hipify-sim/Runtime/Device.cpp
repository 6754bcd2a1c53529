//===- Device.cpp - The device, its properties and its limits -------------===//

#include "Runtime.h"
#include <climits>
#include <cstdio>
#include <optional>

using namespace hipify::sim;

/// hipify-sim defines this in each program.
extern "C" const char *HipifySimArch;

const Target &hipify::sim::target() {
  return *std::find_if(std::begin(Targets), std::end(Targets), [](Target Each) {
    return std::strcmp(Each.Name, HipifySimArch) == 0;
  });
}

std::unique_lock<std::recursive_mutex> hipify::sim::lock() {
  static auto *Mutex = new std::recursive_mutex;
  return std::unique_lock(*Mutex);
}

namespace {

size_t StackLimit = 1024, HeapLimit = 8 << 20;
unsigned DeviceFlags = 0;

hipError_t checkDevice(int Device) {
  return finish(Device == 0 ? hipSuccess : hipErrorInvalidDevice);
}

hipDeviceProp_t properties() {
  hipDeviceProp_t P = {};
  std::snprintf(P.name, sizeof P.name, "hipify-sim %s", target().Name);
  std::snprintf(P.gcnArchName, sizeof P.gcnArchName, "%s", target().Name);
  P.major = target().Major;
  P.minor = target().Minor;
  P.warpSize = target().Lanes;
  P.multiProcessorCount = ComputeUnits;
  P.totalGlobalMem = DeviceMemoryBytes;
  P.totalConstMem = P.memPitch = INT_MAX;
  P.sharedMemPerBlock = P.sharedMemPerBlockOptin = SharedMemoryBytes;
  P.sharedMemPerMultiprocessor = SharedMemoryBytes;
  P.maxSharedMemoryPerMultiProcessor = SharedMemoryBytes;
  P.regsPerBlock = P.regsPerMultiprocessor = 65536;
  P.maxThreadsPerBlock = MaxBlockThreads;
  std::fill_n(P.maxThreadsDim, 3, MaxBlockThreads);
  P.maxGridSize[0] = INT_MAX;
  P.maxGridSize[1] = P.maxGridSize[2] = 65536;
  P.maxThreadsPerMultiProcessor = ThreadsPerComputeUnit;
  // CLR gives the count of the largest blocks, not the most that fit.
  P.maxBlocksPerMultiProcessor = ThreadsPerComputeUnit / MaxBlockThreads;
  P.clockRate = ClockKilohertz;
  P.clockInstructionRate = P.memoryClockRate = 1000000;
  P.memoryBusWidth = 4096;
  P.l2CacheSize = P.persistingL2CacheMaxSize = 4 << 20;
  P.textureAlignment = P.texturePitchAlignment = P.surfaceAlignment = 256;
  P.asyncEngineCount = 8;
  P.concurrentKernels = P.deviceOverlap = P.canMapHostMemory = 1;
  P.cooperativeLaunch = P.streamPrioritiesSupported = 1;
  P.managedMemory = P.concurrentManagedAccess = 1;
  P.hostRegisterSupported = P.memoryPoolsSupported = P.isLargeBar = 1;
  P.globalL1CacheSupported = P.localL1CacheSupported = 1;
  P.hostNativeAtomicSupported = 1;
  // CLR fills unifiedAddressing from a bit that discrete GPUs lack, so it is 0.
  hipDeviceArch_t &Has = P.arch;
  Has.hasGlobalInt32Atomics = Has.hasGlobalFloatAtomicExch = 1;
  Has.hasSharedInt32Atomics = Has.hasSharedFloatAtomicExch = 1;
  Has.hasGlobalInt64Atomics = Has.hasSharedInt64Atomics = 1;
  Has.hasFloatAtomicAdd = Has.hasDoubles = Has.hasThreadFenceSystem = 1;
  Has.hasWarpVote = Has.hasWarpBallot = Has.hasWarpShuffle = Has.has3dGrid = 1;
  if (target().HasImages) {
    P.maxTexture1D = P.maxTexture2D[0] = P.maxTexture2D[1] = 16384;
    P.maxTexture3D[0] = P.maxTexture3D[1] = 16384;
    P.maxTexture3D[2] = 8192;
    P.maxTexture1DLinear = P.maxTexture1DMipmap = INT_MAX;
    P.maxSurface1D = P.maxSurface2D[0] = P.maxSurface2D[1] = 16384;
  }
  return P;
}

/// CLR answers these, and refuses the other attributes that its header names.
std::optional<size_t> attribute(hipDeviceAttribute_t Which) {
  const hipDeviceProp_t P = properties();
#define ANSWER(Name, Value)                                                    \
  {                                                                            \
    hipDeviceAttribute##Name, size_t(Value)                                    \
  }
  const std::pair<hipDeviceAttribute_t, size_t> Answers[] = {
      ANSWER(AccessPolicyMaxWindowSize, P.accessPolicyMaxWindowSize),
      ANSWER(AsicRevision, P.asicRevision),
      ANSWER(AsyncEngineCount, P.asyncEngineCount),
      ANSWER(CanMapHostMemory, P.canMapHostMemory),
      ANSWER(CanUseHostPointerForRegisteredMem, 0),
      ANSWER(CanUseStreamWaitValue, 0),
      ANSWER(ClockRate, P.clockRate),
      ANSWER(ComputeCapabilityMajor, P.major),
      ANSWER(ComputeCapabilityMinor, P.minor),
      ANSWER(ComputeMode, P.computeMode),
      ANSWER(ComputePreemptionSupported, P.computePreemptionSupported),
      ANSWER(ConcurrentKernels, P.concurrentKernels),
      ANSWER(ConcurrentManagedAccess, P.concurrentManagedAccess),
      ANSWER(CooperativeLaunch, P.cooperativeLaunch),
      ANSWER(CooperativeMultiDeviceLaunch, P.cooperativeMultiDeviceLaunch),
      ANSWER(DeviceOverlap, P.deviceOverlap),
      ANSWER(DirectManagedMemAccessFromHost, P.directManagedMemAccessFromHost),
      ANSWER(EccEnabled, P.ECCEnabled),
      ANSWER(FineGrainSupport, 1),
      ANSWER(GlobalL1CacheSupported, P.globalL1CacheSupported),
      ANSWER(HostNativeAtomicSupported, P.hostNativeAtomicSupported),
      ANSWER(HostRegisterSupported, P.hostRegisterSupported),
      ANSWER(ImageSupport, target().HasImages),
      ANSWER(Integrated, P.integrated),
      ANSWER(IsLargeBar, P.isLargeBar),
      ANSWER(IsMultiGpuBoard, P.isMultiGpuBoard),
      ANSWER(KernelExecTimeout, P.kernelExecTimeoutEnabled),
      ANSWER(L2CacheSize, P.l2CacheSize),
      ANSWER(LocalL1CacheSupported, P.localL1CacheSupported),
      ANSWER(LuidDeviceNodeMask, P.luidDeviceNodeMask),
      ANSWER(ManagedMemory, P.managedMemory),
      ANSWER(MaxBlockDimX, P.maxThreadsDim[0]),
      ANSWER(MaxBlockDimY, P.maxThreadsDim[1]),
      ANSWER(MaxBlockDimZ, P.maxThreadsDim[2]),
      ANSWER(MaxBlocksPerMultiProcessor, P.maxBlocksPerMultiProcessor),
      ANSWER(MaxGridDimX, P.maxGridSize[0]),
      ANSWER(MaxGridDimY, P.maxGridSize[1]),
      ANSWER(MaxGridDimZ, P.maxGridSize[2]),
      ANSWER(MaxPitch, P.memPitch),
      ANSWER(MaxRegistersPerBlock, P.regsPerBlock),
      ANSWER(MaxRegistersPerMultiprocessor, P.regsPerMultiprocessor),
      ANSWER(MaxSharedMemoryPerBlock, P.sharedMemPerBlock),
      ANSWER(MaxSharedMemoryPerMultiprocessor, SharedMemoryBytes),
      ANSWER(MaxSurface1D, P.maxSurface1D),
      ANSWER(MaxTexture1DLinear, P.maxTexture1DLinear),
      ANSWER(MaxTexture1DMipmap, P.maxTexture1DMipmap),
      ANSWER(MaxTexture1DWidth, P.maxTexture1D),
      ANSWER(MaxTexture2DHeight, P.maxTexture2D[1]),
      ANSWER(MaxTexture2DWidth, P.maxTexture2D[0]),
      ANSWER(MaxTexture3DDepth, P.maxTexture3D[2]),
      ANSWER(MaxTexture3DHeight, P.maxTexture3D[1]),
      ANSWER(MaxTexture3DWidth, P.maxTexture3D[0]),
      ANSWER(MaxTextureCubemap, P.maxTextureCubemap),
      ANSWER(MaxThreadsPerBlock, P.maxThreadsPerBlock),
      ANSWER(MaxThreadsPerMultiProcessor, P.maxThreadsPerMultiProcessor),
      ANSWER(MemoryBusWidth, P.memoryBusWidth),
      ANSWER(MemoryClockRate, P.memoryClockRate),
      ANSWER(MemoryPoolSupportedHandleTypes, P.memoryPoolSupportedHandleTypes),
      ANSWER(MemoryPoolsSupported, P.memoryPoolsSupported),
      ANSWER(MultiGpuBoardGroupID, P.multiGpuBoardGroupID),
      ANSWER(MultiprocessorCount, P.multiProcessorCount),
      ANSWER(PageableMemoryAccess, P.pageableMemoryAccess),
      ANSWER(PageableMemoryAccessUsesHostPageTables, 0),
      ANSWER(PciBusId, P.pciBusID),
      ANSWER(PciDeviceId, P.pciDeviceID),
      ANSWER(PciDomainID, P.pciDomainID),
      ANSWER(PersistingL2CacheMaxSize, P.persistingL2CacheMaxSize),
      ANSWER(PhysicalMultiProcessorCount, P.multiProcessorCount),
      ANSWER(ReservedSharedMemPerBlock, P.reservedSharedMemPerBlock),
      ANSWER(SharedMemPerBlockOptin, P.sharedMemPerBlockOptin),
      ANSWER(SharedMemPerMultiprocessor, P.sharedMemPerMultiprocessor),
      ANSWER(StreamPrioritiesSupported, P.streamPrioritiesSupported),
      ANSWER(SurfaceAlignment, P.surfaceAlignment),
      ANSWER(TextureAlignment, P.textureAlignment),
      ANSWER(TexturePitchAlignment, P.texturePitchAlignment),
      ANSWER(TotalConstantMemory, P.totalConstMem),
      ANSWER(TotalGlobalMem, P.totalGlobalMem),
      ANSWER(UnifiedAddressing, 1),
      ANSWER(VirtualMemoryManagementSupported, 0),
      ANSWER(WallClockRate, SteadyClockKilohertz),
      ANSWER(WarpSize, P.warpSize)};
#undef ANSWER
  for (const auto &[Name, Value] : Answers)
    if (Name == Which)
      return std::min<size_t>(Value, INT_MAX);
  return std::nullopt;
}

size_t *limitOf(hipLimit_t Which) {
  return Which == hipLimitStackSize        ? &StackLimit
         : Which == hipLimitMallocHeapSize ? &HeapLimit
                                           : nullptr;
}

hipError_t useImages(const char *Function) {
  if (target().HasImages)
    stop(std::string("not modelled: the texture unit, in ") + Function);
  return finish(hipErrorNotSupported);
}

} // namespace

hipError_t hipInit(unsigned) { return finish(); }
hipError_t hipDriverGetVersion(int *Out) { return answer(Out, HIP_VERSION); }
hipError_t hipRuntimeGetVersion(int *Out) { return answer(Out, HIP_VERSION); }
hipError_t hipGetDeviceCount(int *Out) { return answer(Out, 1); }
hipError_t hipGetDevice(int *Out) { return answer(Out, 0); }
hipError_t hipSetDevice(int Device) { return checkDevice(Device); }
hipError_t hipChooseDevice(int *Out, const hipDeviceProp_t *) {
  return answer(Out, 0);
}
hipError_t hipDeviceGet(hipDevice_t *Out, int Device) {
  return Device ? checkDevice(Device) : answer(Out, 0);
}
hipError_t hipDeviceSynchronize() { return finish(); }
hipError_t hipDeviceReset() { return finish(); }
hipError_t hipSetDeviceFlags(unsigned Flags) {
  return answer(&DeviceFlags, Flags);
}
hipError_t hipGetDeviceFlags(unsigned *Out) { return answer(Out, DeviceFlags); }
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) { return finish(); }
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig) { return finish(); }
hipError_t hipDeviceCanAccessPeer(int *Out, int Device, int Peer) {
  return Device || Peer ? checkDevice(1) : answer(Out, 0);
}
hipError_t hipProfilerStart() { return finish(hipErrorNotSupported); }
hipError_t hipProfilerStop() { return finish(hipErrorNotSupported); }

hipError_t hipGetDeviceProperties(hipDeviceProp_t *Out, int Device) {
  return Device ? checkDevice(Device) : answer(Out, properties());
}

hipError_t hipDeviceGetAttribute(int *Out, hipDeviceAttribute_t Which,
                                 int Device) {
  if (Device)
    return checkDevice(Device);
  const std::optional<size_t> Value = attribute(Which);
  return Value ? answer(Out, *Value) : finish(hipErrorInvalidValue);
}

hipError_t hipDeviceGetLimit(size_t *Out, hipLimit_t Which) {
  return limitOf(Which) ? answer(Out, *limitOf(Which))
                        : finish(hipErrorUnsupportedLimit);
}

hipError_t hipDeviceSetLimit(hipLimit_t Which, size_t Value) {
  return limitOf(Which) ? answer(limitOf(Which), Value)
                        : finish(hipErrorUnsupportedLimit);
}

hipChannelFormatDesc hipCreateChannelDesc(int X, int Y, int Z, int W,
                                          hipChannelFormatKind Kind) {
  return {X, Y, Z, W, Kind};
}

hipError_t hipMallocArray(hipArray_t *, const hipChannelFormatDesc *, size_t,
                          size_t, unsigned) {
  return useImages(__func__);
}

hipError_t hipMalloc3DArray(hipArray_t *, const hipChannelFormatDesc *,
                            hipExtent, unsigned) {
  return useImages(__func__);
}

hipError_t hipCreateTextureObject(hipTextureObject_t *, const hipResourceDesc *,
                                  const hipTextureDesc *,
                                  const hipResourceViewDesc *) {
  return useImages(__func__);
}

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *,
                                  const hipResourceDesc *) {
  return useImages(__func__);
}
