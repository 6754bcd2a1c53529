//===- Kernels.cpp - Registering and launching kernels --------------------===//

#include "Runtime.h"
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string_view>

using namespace hipify::sim;

namespace {

/// A name in a code object, which Clang's start-up code has registered.
struct Symbol {
  CodeObject *Object;
  std::string Name;
};

struct Registry {
  /// By their bitcode, so that the sources of -fgpu-rdc share one.
  std::map<std::string_view, CodeObject *> Objects;
  std::map<const void *, Symbol> Kernels;
  std::map<const void *, Allocation *> Variables;
};

Registry &registry() {
  static auto *All = new Registry;
  return *All;
}

const Kernel *kernelOf(const void *Function) {
  const auto Held = lock();
  const auto Found = registry().Kernels.find(Function);
  return Found == registry().Kernels.end()
             ? nullptr
             : findKernel(*Found->second.Object, Found->second.Name);
}

unsigned residentBlocks(const Kernel &Of, unsigned Threads,
                        size_t SharedBytes) {
  return Threads > Of.MaxThreads
             ? 0
             : blocksPerComputeUnit(target(), Threads,
                                    Of.StaticSharedBytes + SharedBytes);
}

/// What stands between `<<<` and `>>>`. A launch's arguments may launch too.
struct Configuration {
  dim3 Grid, Block;
  size_t SharedBytes;
  hipStream_t Stream;
};
thread_local std::vector<Configuration> Configurations;

hipError_t launch(const void *Function, dim3 Grid, dim3 Block, void **Arguments,
                  size_t SharedBytes, hipStream_t Stream, bool Cooperative) {
  Work Run;
  const hipError_t Status = prepareLaunch(Run, Function, Grid, Block, Arguments,
                                          SharedBytes, Cooperative);
  return Status ? finish(Status) : enqueue(Stream, Run);
}

} // namespace

Allocation *hipify::sim::symbolMemory(const void *Symbol) {
  const auto Held = lock();
  const auto Found = registry().Variables.find(Symbol);
  return Found == registry().Variables.end() ? nullptr : Found->second;
}

hipError_t hipify::sim::prepareLaunch(Work &Out, const void *Function,
                                      dim3 Grid, dim3 Block, void **Arguments,
                                      size_t SharedBytes, bool Cooperative) {
  const Kernel *Code = kernelOf(Function);
  if (!Code)
    return hipErrorInvalidDeviceFunction;
  Launch What = {Code, {Grid.x, Grid.y, Grid.z}, {Block.x, Block.y, Block.z}};
  // A dispatch counts the threads along each axis in 32 bits.
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    if (uint64_t{What.Grid[Axis]} * What.Block[Axis] - 1 >= UINT32_MAX)
      return hipErrorInvalidConfiguration;
  const uint64_t Threads = uint64_t{Block.x} * Block.y * Block.z;
  if (Threads > MaxBlockThreads)
    return hipErrorInvalidConfiguration;
  if (SharedBytes > SharedMemoryBytes - Code->StaticSharedBytes ||
      (!Arguments && !Code->Parameters.empty()))
    return hipErrorInvalidValue;
  if (Threads > Code->MaxThreads)
    return hipErrorLaunchFailure;
  if (Cooperative &&
      uint64_t{Grid.x} * Grid.y * Grid.z >
          ComputeUnits * residentBlocks(*Code, Threads, SharedBytes))
    return hipErrorCooperativeLaunchTooLarge;

  What.DynamicSharedBytes = SharedBytes;
  What.Cooperative = Cooperative;
  What.Arguments.resize(Code->ArgumentBytes);
  for (const auto [Offset, Size] : Code->Parameters)
    std::memcpy(What.Arguments.data() + Offset, *Arguments++, Size);
  Out = [What] {
    const uint64_t Count = dispatch(What);
    if (std::getenv("HIPIFY_SIM_COUNT"))
      std::fprintf(stderr, "hipify-sim: %" PRIu64 " instructions in %s\n",
                   Count, What.Function->Name.c_str());
  };
  return hipSuccess;
}

// Clang's code calls these before main. They have no header.
extern "C" {

void *__hipRegisterFatBinary(const void *Wrapper) {
  struct Layout {
    uint32_t Magic, Version;
    const char *Binary;
  };
  char *Newline = nullptr;
  const size_t Size =
      std::strtoul(static_cast<const Layout *>(Wrapper)->Binary, &Newline, 10);
  const auto Held = lock();
  CodeObject *&Object = registry().Objects[{Newline + 1, Size}];
  if (!Object)
    Object = &loadCodeObject(Newline + 1, Size, target());
  return Object;
}

void __hipUnregisterFatBinary(void *) {}

void __hipRegisterFunction(CodeObject *Object, const void *Function,
                           const char *, const char *Name) {
  const auto Held = lock();
  registry().Kernels.insert({Function, {Object, Name}});
}

void __hipRegisterVar(CodeObject *Object, const void *Shadow, const char *,
                      const char *Name) {
  const auto Held = lock();
  registry().Variables.insert({Shadow, findVariable(*Object, Name)});
}

/// A texture reference is a device variable like any other.
void __hipRegisterTexture(CodeObject *Object, const void *Shadow, const char *,
                          const char *Name) {
  __hipRegisterVar(Object, Shadow, nullptr, Name);
}

/// Both sides reach a `__managed__` variable through a pointer.
void __hipRegisterManagedVar(CodeObject *Object, void **HostPointer,
                             const void *Initial, const char *Name, size_t Size,
                             unsigned Alignment) {
  const auto Held = lock();
  Allocation *Range =
      allocate(Size, MemoryKind::Managed, std::max(Alignment, 256U));
  std::memcpy(Range->Start, Initial, Size);
  *HostPointer = Range->Start;
  registry().Variables.insert({Range->Start, Range});
  if (const Allocation *DevicePointer = findVariable(*Object, Name))
    *reinterpret_cast<void **>(DevicePointer->Start) = Range->Start;
}

} // extern "C"

hipError_t __hipPushCallConfiguration(dim3 Grid, dim3 Block, size_t SharedBytes,
                                      hipStream_t Stream) {
  Configurations.push_back({Grid, Block, SharedBytes, Stream});
  return finish();
}

hipError_t __hipPopCallConfiguration(dim3 *Grid, dim3 *Block,
                                     size_t *SharedBytes, hipStream_t *Stream) {
  const Configuration Last = Configurations.back();
  Configurations.pop_back();
  *Grid = Last.Grid;
  *Block = Last.Block;
  *SharedBytes = Last.SharedBytes;
  return answer(Stream, Last.Stream);
}

hipError_t hipLaunchKernel(const void *Function, dim3 Grid, dim3 Block,
                           void **Arguments, size_t SharedBytes,
                           hipStream_t Stream) {
  return launch(Function, Grid, Block, Arguments, SharedBytes, Stream, false);
}

hipError_t hipLaunchCooperativeKernel(const void *Function, dim3 Grid,
                                      dim3 Block, void **Arguments,
                                      unsigned SharedBytes,
                                      hipStream_t Stream) {
  return launch(Function, Grid, Block, Arguments, SharedBytes, Stream, true);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *Out, const void *Function) {
  const Kernel *Code = kernelOf(Function);
  if (!Code)
    return finish(hipErrorInvalidDeviceFunction);
  hipFuncAttributes Found = {};
  Found.binaryVersion = Found.ptxVersion = target().Major * 10 + target().Minor;
  Found.maxThreadsPerBlock = Code->MaxThreads;
  Found.sharedSizeBytes = Code->StaticSharedBytes;
  Found.maxDynamicSharedSizeBytes = SharedMemoryBytes - Code->StaticSharedBytes;
  return answer(Out, Found);
}

hipError_t hipFuncSetAttribute(const void *Function, hipFuncAttribute Which,
                               int Value) {
  const Kernel *Code = kernelOf(Function);
  if (!Code)
    return finish(hipErrorInvalidDeviceFunction);
  const bool Valid =
      Which == hipFuncAttributeMaxDynamicSharedMemorySize
          ? Value >= 0 && Value + Code->StaticSharedBytes <= SharedMemoryBytes
          : Value >= -1 && Value <= 100;
  return finish(Valid ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipFuncSetCacheConfig(const void *, hipFuncCache_t) {
  return finish();
}
hipError_t hipFuncSetSharedMemConfig(const void *, hipSharedMemConfig) {
  return finish();
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *Out,
                                                        const void *Function,
                                                        int Threads,
                                                        size_t SharedBytes) {
  const Kernel *Code = kernelOf(Function);
  if (!Code)
    return finish(hipErrorInvalidDeviceFunction);
  return Threads > 0 ? answer(Out, residentBlocks(*Code, Threads, SharedBytes))
                     : finish(hipErrorInvalidValue);
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *Out, const void *Function, int Threads, size_t SharedBytes, unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(Out, Function, Threads,
                                                      SharedBytes);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *Blocks, int *Threads,
                                             const void *Function,
                                             size_t SharedBytes, int Limit) {
  const Kernel *Code = kernelOf(Function);
  if (!Code || !Threads)
    return finish(Code ? hipErrorInvalidValue : hipErrorInvalidDeviceFunction);
  *Threads =
      Limit > 0 ? std::min<int>(Limit, Code->MaxThreads) : Code->MaxThreads;
  return answer(Blocks,
                ComputeUnits * residentBlocks(*Code, *Threads, SharedBytes));
}
