//===- Gpu.h - The simulated GPU, as the HIP runtime sees it ----*- C++ -*-===//
//
// A kernel is optimised LLVM IR for AMDGPU. It takes these steps:
//
//   CodeObject   parses the bitcode, and gives its variables memory
//   prepare()    shapes a function's control flow as AMD's back end does
//   Decoder      turns its instructions into operations on all lanes (Code.h)
//   Wave         runs those under an execution mask
//   dispatch()   takes turns among the wavefronts and blocks of a launch
//
// Nothing here is thread-safe: the runtime holds one lock around every call.
// This header needs neither LLVM's headers nor ROCm's.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_SIM_GPU_GPU_H
#define HIPIFY_SIM_GPU_GPU_H

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace hipify::sim {

/// The exit status of a run that the simulator stopped.
constexpr int StoppedStatus = 125;

/// Prints why the run cannot go on, and ends the process.
[[noreturn]] void stop(const std::string &Cause);

struct Target {
  const char *Name;
  int Major, Minor;
  unsigned Lanes;
  bool HasImages;
};
constexpr Target Targets[] = {{"gfx942", 9, 4, 64, false},
                              {"gfx90a", 9, 0, 64, true},
                              {"gfx1100", 11, 0, 32, true}};

/// Few, since many programs size their work by this number.
constexpr unsigned ComputeUnits = 8;
constexpr unsigned ThreadsPerComputeUnit = 2048;
constexpr unsigned MaxBlockThreads = 1024;
constexpr unsigned SharedMemoryBytes = 64 * 1024;
constexpr uint64_t DeviceMemoryBytes = 8ULL << 30;
constexpr unsigned ClockKilohertz = 2000000;
constexpr unsigned SteadyClockKilohertz = 100000;

enum class MemoryKind { Device, Pinned, Registered, Managed, Variable };

/// A range that kernels may access. Its addresses are the host's too.
struct Allocation {
  char *Start = nullptr;
  size_t Size = 0;
  MemoryKind Kind = MemoryKind::Device;
  unsigned Flags = 0;

  bool holds(uint64_t Address, uint64_t Bytes) const {
    const uint64_t Offset = Address - reinterpret_cast<uint64_t>(Start);
    return Offset < Size && Bytes <= Size - Offset;
  }
};

/// Memory that is filled with a pattern, or null if there is too little.
Allocation *allocate(size_t Size, MemoryKind Kind, size_t Alignment = 256);
/// Lets kernels access memory that the program owns.
Allocation *registerMemory(void *Start, size_t Size);
void release(Allocation &Range);
/// The allocation that holds \p Address, or null.
Allocation *findAllocation(const void *Address);
uint64_t allocatedBytes();

class CodeObject;
struct KernelCode;

struct Kernel {
  struct Parameter {
    size_t Offset, Size;
  };
  std::string Name;
  std::vector<Parameter> Parameters;
  size_t ArgumentBytes = 0;
  unsigned StaticSharedBytes = 0;
  /// From `__launch_bounds__`.
  unsigned MaxThreads = MaxBlockThreads;
  KernelCode *Code = nullptr;
};

CodeObject &loadCodeObject(const char *Bitcode, size_t Size, const Target &For);
/// These return null if the code object has nothing of that symbol name.
const Kernel *findKernel(CodeObject &Object, const std::string &Name);
Allocation *findVariable(CodeObject &Object, const std::string &Name);

struct Launch {
  const Kernel *Function = nullptr;
  std::array<uint32_t, 3> Grid = {}, Block = {};
  unsigned DynamicSharedBytes = 0;
  bool Cooperative = false;
  /// Laid out as Kernel::Parameters says.
  std::vector<char> Arguments;
};

/// How many blocks of this size one compute unit holds at a time.
unsigned blocksPerComputeUnit(const Target &For, unsigned Threads,
                              size_t SharedBytes);

/// Runs a kernel to its end. Returns the number of instructions that its
/// wavefronts executed.
uint64_t dispatch(const Launch &What);

} // namespace hipify::sim

#endif
