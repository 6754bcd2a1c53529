//===- Dispatch.cpp - Taking turns among wavefronts and blocks ------------===//
//
// One block runs at a time, in the order of their numbers. Only while the
// running blocks wait do more start, as many as the GPU holds.
//
//===----------------------------------------------------------------------===//

#include "CodeObject.h"
#include "Wave.h"
#include <cstdio>
#include <cstring>
#include <list>

using namespace llvm;

namespace hipify::sim {
namespace {

/// Rounds with no change of memory after which states are compared. Most long
/// loops have stored something by then, so they are not slowed.
constexpr unsigned QuietRounds = 64;
/// A block that waits and also stores lets another start after this many.
constexpr unsigned RoundsBeforeNextBlock = 8;

/// The hidden arguments of code object version 5 and later, from LLVM's AMDGPU
/// guide.
struct ImplicitArguments {
  std::array<uint32_t, 3> BlockCount;
  uint16_t GroupSize[3], Remainder[3];
  uint64_t Reserved[2], GlobalOffset[3];
  uint16_t Dimensions;
  uint64_t PrintfBuffer, HostcallBuffer, GridSync, Heap, DefaultQueue,
      CompletionAction;
  uint32_t DynamicSharedBytes;
  char Unused[132];
};
static_assert(offsetof(ImplicitArguments, Heap) == 96 &&
              sizeof(ImplicitArguments) == 256);

/// hsa_kernel_dispatch_packet_t.
struct DispatchPacket {
  uint16_t Header, Dimensions, GroupSize[3], Reserved;
  uint32_t GridThreads[3], PrivateBytes, SharedBytes;
  uint64_t Unused[4];
};

/// What `this_grid().sync()` works on.
struct GridSync {
  uint64_t OtherGrids;
  uint32_t GridId, GridCount;
  uint64_t ThreadsBefore, ThreadsInAll;
  uint32_t Arrivals[2], BlockCount;
};

/// What a kernel finds before its arguments.
struct LaunchRecords {
  DispatchPacket Packet;
  GridSync Sync;
};
constexpr size_t RecordBytes = 256;

struct ResidentBlock {
  Workgroup Group;
  std::vector<Wave> Waves;
};

class Dispatcher {
public:
  explicit Dispatcher(const Launch &What)
      : What(What),
        Launched{What, *What.Function->Code, What.Function->Code->Object.For},
        Threads(What.Block[0] * What.Block[1] * What.Block[2]),
        SharedBytes(What.Function->StaticSharedBytes + What.DynamicSharedBytes),
        BlockCount(uint64_t{What.Grid[0]} * What.Grid[1] * What.Grid[2]),
        Capacity(ComputeUnits *
                 blocksPerComputeUnit(Launched.For, Threads, SharedBytes)) {}

  uint64_t run();

private:
  Allocation &writeArguments();
  bool startBlock();
  bool runTurn(ResidentBlock &Resident, bool WatchStates);
  void releaseGridBarrier();

  const Launch &What;
  Grid Launched;
  const unsigned Threads, SharedBytes;
  const uint64_t BlockCount;
  const unsigned Capacity;
  uint64_t NextBlock = 0;
  std::list<ResidentBlock> Running, Idle;
  /// Whether some wavefront has come to a state that it was not in before.
  bool Advanced = false;
};

Allocation &Dispatcher::writeArguments() {
  const size_t Explicit = alignTo(What.Arguments.size(), 8);
  Allocation *Range = allocate(
      RecordBytes + Explicit + sizeof(ImplicitArguments), MemoryKind::Variable);
  if (!Range)
    stop("no memory for the arguments of " + What.Function->Name);
  auto &[Packet, Sync] = *new (Range->Start) LaunchRecords{};
  auto &Implicit =
      *new (Range->Start + RecordBytes + Explicit) ImplicitArguments{};
  copy(What.Arguments, Range->Start + RecordBytes);

  Packet.Dimensions = Implicit.Dimensions = 3;
  Packet.SharedBytes = SharedBytes;
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    Packet.GroupSize[Axis] = Implicit.GroupSize[Axis] = What.Block[Axis];
    Packet.GridThreads[Axis] = What.Grid[Axis] * What.Block[Axis];
  }
  Sync.GridCount = 1;
  Sync.ThreadsInAll = BlockCount * Threads;
  Sync.BlockCount = BlockCount;
  Implicit.BlockCount = What.Grid;
  Implicit.HostcallBuffer = hostcallBuffer();
  Implicit.GridSync = What.Cooperative ? reinterpret_cast<uint64_t>(&Sync) : 0;
  Implicit.Heap = deviceHeap();
  Implicit.DynamicSharedBytes = What.DynamicSharedBytes;

  Launched.Packet = reinterpret_cast<uint64_t>(&Packet);
  Launched.Arguments = Launched.Packet + RecordBytes;
  Launched.ImplicitArguments = reinterpret_cast<uint64_t>(&Implicit);
  return *Range;
}

bool Dispatcher::startBlock() {
  if (NextBlock == BlockCount || Running.size() == Capacity)
    return false;
  if (Idle.empty())
    Idle.push_back({{},
                    std::vector<Wave>(divideCeil(Threads, Launched.For.Lanes),
                                      Wave(Launched))});
  Running.splice(Running.end(), Idle, Idle.begin());
  auto &[Group, Waves] = Running.back();
  Group.Id = {static_cast<uint32_t>(NextBlock % What.Grid[0]),
              static_cast<uint32_t>(NextBlock / What.Grid[0] % What.Grid[1]),
              static_cast<uint32_t>(NextBlock / What.Grid[0] / What.Grid[1])};
  Group.ComputeUnit = NextBlock++ % ComputeUnits;
  Group.Shared.assign(SharedBytes, FreshByte);
  for (auto [Index, Each] : enumerate(Waves))
    Each.start(Group, Index);
  return true;
}

/// Gives each wavefront a turn. Returns whether the block has ended.
bool Dispatcher::runTurn(ResidentBlock &Resident, bool WatchStates) {
  bool AllEnded = true, AllArrived = true;
  for (Wave &Each : Resident.Waves) {
    if (Each.Status == Wave::State::Ready) {
      Each.run();
      Advanced |= !WatchStates || !Each.repeats();
    }
    const bool Ended = Each.Status == Wave::State::Ended;
    AllEnded &= Ended;
    AllArrived &= Ended || Each.Status == Wave::State::AtBarrier;
  }
  if (AllArrived)
    for (Wave &Each : Resident.Waves)
      if (Each.Status == Wave::State::AtBarrier)
        Each.Status = Wave::State::Ready;
  return AllEnded;
}

/// gfx90a has a barrier in hardware at which one wavefront of each block waits.
void Dispatcher::releaseGridBarrier() {
  std::vector<Wave *> Arrived;
  for (ResidentBlock &Resident : Running)
    for (Wave &Each : Resident.Waves)
      if (Each.Status == Wave::State::AtGridBarrier)
        Arrived.push_back(&Each);
  Launched.Polled |= !Arrived.empty();
  if (Arrived.size() < BlockCount)
    return;
  for (Wave *Each : Arrived)
    Each->Status = Wave::State::Ready;
  ++Launched.MemoryVersion;
}

uint64_t Dispatcher::run() {
  Allocation &Arguments = writeArguments();
  unsigned Quiet = 0, SinceLastEnd = 0;
  while (!Running.empty() || startBlock()) {
    const uint64_t Version = Launched.MemoryVersion;
    Launched.Polled = Advanced = false;
    ++SinceLastEnd;
    for (auto Next = Running.begin(); Next != Running.end();) {
      const auto Current = Next++;
      if (runTurn(*Current, Quiet >= QuietRounds)) {
        Idle.splice(Idle.end(), Running, Current);
        SinceLastEnd = 0;
      }
    }
    if (What.Cooperative)
      releaseGridBarrier();

    const bool Changed = Version != Launched.MemoryVersion || !SinceLastEnd;
    Quiet = Changed ? 0 : Quiet + 1;
    const bool Stuck = !Changed && !Advanced;
    const bool Waits =
        Launched.Polled &&
        (!Changed || (SinceLastEnd + 1) % RoundsBeforeNextBlock == 0);
    if ((Stuck || Waits) && startBlock()) {
      Quiet = 0;
    } else if (Stuck) {
      const auto &Waves = Running.front().Waves;
      min_element(Waves, [](const Wave &A,
                            const Wave &B) { return A.Status < B.Status; })
          ->failHere(
              "deadlock: every wavefront waits, and none can change what "
              "they wait for");
    }
  }
  serveHostcalls();
  release(Arguments);
  return Launched.Instructions;
}

} // namespace

unsigned blocksPerComputeUnit(const Target &For, unsigned Threads,
                              size_t SharedBytes) {
  const unsigned ByThreads =
      ThreadsPerComputeUnit / alignTo(Threads, For.Lanes);
  return SharedBytes
             ? std::min<size_t>(ByThreads, SharedMemoryBytes / SharedBytes)
             : ByThreads;
}

uint64_t dispatch(const Launch &What) { return Dispatcher(What).run(); }

void stop(const std::string &Cause) {
  std::fflush(nullptr);
  std::fprintf(stderr, "hipify-sim: error: %s\n", Cause.c_str());
  std::_Exit(StoppedStatus);
}

} // namespace hipify::sim
