//===- Wave.h - A wavefront and its execution mask --------------*- C++ -*-===//

#ifndef HIPIFY_SIM_GPU_WAVE_H
#define HIPIFY_SIM_GPU_WAVE_H

#include "Code.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/Twine.h"
#include <bit>

namespace hipify::sim {

/// What all wavefronts of a launch share.
struct Grid {
  const Launch &What;
  KernelCode &Code;
  const Target &For;
  /// The addresses of the arguments, of the hidden ones that the runtime adds,
  /// and of the dispatch packet.
  uint64_t Arguments = 0, ImplicitArguments = 0, Packet = 0;
  uint64_t Instructions = 0;
  /// Counts the stores, and the atomics that changed a value.
  uint64_t MemoryVersion = 0;
  /// Set by each atomic, volatile load and sleep: a wavefront may be waiting.
  bool Polled = false;
};

/// What the wavefronts of a block share.
struct Workgroup {
  std::array<uint32_t, 3> Id = {};
  unsigned ComputeUnit = 0;
  std::vector<char> Shared;
};

/// The GPU's clock, which counts executed instructions and not time.
extern uint64_t Cycles;

/// The number of each set bit: `for (unsigned Lane : lanesOf(Mask))`.
struct LaneRange {
  LaneMask Left;
  LaneRange begin() const { return *this; }
  static LaneRange end() { return {0}; }
  unsigned operator*() const { return std::countr_zero(Left); }
  void operator++() { Left &= Left - 1; }
  bool operator==(const LaneRange &) const = default;
};
inline LaneRange lanesOf(LaneMask Mask) { return {Mask}; }

class Wave {
public:
  enum class State { Ready, AtBarrier, AtGridBarrier, Ended };

  explicit Wave(Grid &Launched) : Launched(Launched) {}

  /// Enters the kernel as the \p Index'th wavefront of \p Of.
  void start(Workgroup &Of, unsigned Index);
  /// Runs until the wavefront ends, waits, or has had its turn.
  void run();
  /// Whether it has been in this very state before, with memory unchanged
  /// since.
  bool repeats();

  template <class Scalar> Scalar *lanes(Register R) const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<Scalar *>(R.Place + (FrameBase & -(R.Place & 1)));
  }
  uint64_t read(Register R, unsigned Lane) const {
    return R.Wide ? lanes<uint64_t>(R)[Lane] : lanes<uint32_t>(R)[Lane];
  }
  void write(Register R, unsigned Lane, uint64_t Bits) const {
    if (R.Wide)
      lanes<uint64_t>(R)[Lane] = Bits;
    else
      lanes<uint32_t>(R)[Lane] = Bits;
  }
  bool isActive(unsigned Lane) const { return Mask >> Lane & 1; }
  /// The active lanes in which \p R is \p Value.
  LaneMask lanesWith(Register R, uint64_t Value) const;
  /// The handler that copies the active lanes of a register.
  static void copyActive(const Op &O, Wave &W);

  char *privateMemory(unsigned Lane) {
    return Stacks.data() + size_t{Lane} * StackStride;
  }
  /// The private memory of the function that is running, as offsets.
  unsigned stackStart() const { return Frames[Depth - 1].StackStart; }
  unsigned stackEnd() const {
    return stackStart() + Frames[Depth - 1].Code->StackBytes;
  }

  /// Stops the run, and names the kernel, the thread and the source line.
  [[noreturn]] void fail(const llvm::Instruction *At, unsigned Lane,
                         const llvm::Twine &Cause) const;
  [[noreturn]] void fail(const Op &O, const llvm::Twine &Cause) const {
    fail(O.Origin, std::countr_zero(Mask), Cause);
  }
  /// The same, at the branch or barrier where the wavefront last paused.
  [[noreturn]] void failHere(const llvm::Twine &Cause) const {
    fail(PausedAt, std::countr_zero(Mask), Cause);
  }

  Grid &Launched;
  Workgroup *Group = nullptr;
  State Status = State::Ended;
  /// The execution mask, and the same as 0 or ~0 for each lane.
  LaneMask Mask = 0;
  alignas(64) uint32_t Active[MaxLanes] = {};
  alignas(64) uint32_t ThreadId[3][MaxLanes] = {};
  unsigned StackStride = 0;
  /// The MODE register's rounding fields: for float, then for half and double.
  unsigned RoundingModes = 0;

private:
  struct alignas(64) CacheLine {
    uint8_t Bytes[64];
  };
  /// Lanes that wait to run a block.
  struct Waiting {
    uint64_t Block;
    LaneMask Lanes;
  };
  struct Frame {
    const Routine *Code = nullptr;
    std::vector<CacheLine> Registers;
    /// Sorted so that the earliest block, which runs next, is last.
    llvm::SmallVector<Waiting> Pending;
    unsigned StackStart = 0;
    /// The block whose call is under way, and the lanes yet to make it.
    const Block *Calling = nullptr;
    LaneMask YetToCall = 0;
  };

  void setMask(LaneMask Lanes);
  void enter(const Routine &Code, LaneMask Lanes);
  void selectFrame(unsigned Index);
  void schedule(unsigned Target, LaneMask Lanes);
  bool branch(const Block &From, unsigned Index);
  void call();
  void copyBetweenFrames(llvm::ArrayRef<Register> From, unsigned FromFrame,
                         llvm::ArrayRef<Register> To, unsigned ToFrame);

  /// Frames beyond Depth keep their memory for the next call.
  std::vector<Frame> Frames;
  unsigned Depth = 0;
  uintptr_t FrameBase = 0;
  LaneMask Present = 0;
  std::vector<char> Stacks;
  const llvm::Instruction *PausedAt = nullptr;
  uint64_t SeenVersion = 0;
  llvm::DenseSet<uint64_t> SeenStates;
};

/// The buffer through which ROCm's device library asks the host to print and
/// to allocate, and the state of its heap.
uint64_t hostcallBuffer();
uint64_t deviceHeap();
/// Answers the requests in that buffer. Returns whether there were any.
bool serveHostcalls();

} // namespace hipify::sim

#endif
