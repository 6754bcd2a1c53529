//===- Wavefront.cpp - A model of AMD's wavefronts ------------------------===//

#include "Wavefront.h"
#include <algorithm>
#include <cstdint>
#include <ucontext.h>
#include <vector>

// The linker's bounds of the program's static data.
extern "C" char etext, end;

namespace model {
namespace {

struct Lane {
  ucontext_t Context;
  std::vector<char> Stack = std::vector<char>(size_t{1} << 16);
  const void *EntryFrame = nullptr;
  unsigned Rank = 0;
  /// Where it waits, outermost call first. Empty once it has ended.
  std::vector<std::uintptr_t> Place;
  int Offered = 0;
};

/// The head of a stack frame, on x86-64 and AArch64 alike.
struct Frame {
  const Frame *Caller;
  std::uintptr_t Return;
};

ucontext_t Scheduler;
const std::function<void()> *RunningKernel;
Lane *Running;
/// The primitive that is being completed.
unsigned long long Votes;
int Values[64];

void enter() {
  Running->EntryFrame = __builtin_frame_address(0);
  (*RunningKernel)();
  Running->Place.clear();
}

void waitForOthers(int Offered) {
  Running->Offered = Offered;
  Running->Place.clear();
  for (const auto *At = static_cast<const Frame *>(__builtin_frame_address(0));
       At != Running->EntryFrame; At = At->Caller)
    Running->Place.push_back(At->Return);
  std::reverse(Running->Place.begin(), Running->Place.end());
  swapcontext(&Running->Context, &Scheduler);
}

Index placeOf(unsigned Rank, Index Shape) {
  return {Rank % Shape.x, Rank / Shape.x % Shape.y, Rank / Shape.x / Shape.y};
}

void resume(Lane &Next) {
  Running = &Next;
  threadIdx = placeOf(Next.Rank, blockDim);
  swapcontext(&Scheduler, &Next.Context);
}

std::vector<Lane *> earliest(std::vector<Lane> &Wave) {
  std::vector<Lane *> Active;
  for (Lane &Each : Wave) {
    if (Each.Place.empty())
      continue;
    if (Active.empty() || Each.Place == Active.front()->Place)
      Active.push_back(&Each);
    else if (Each.Place < Active.front()->Place)
      Active = {&Each};
  }
  return Active;
}

void run(unsigned FirstRank, unsigned Count) {
  std::vector<Lane> Wave(Count);
  for (Lane &Each : Wave) {
    Each.Rank = FirstRank++;
    getcontext(&Each.Context);
    Each.Context.uc_stack.ss_sp = Each.Stack.data();
    Each.Context.uc_stack.ss_size = Each.Stack.size();
    Each.Context.uc_link = &Scheduler;
    makecontext(&Each.Context, enter, 0);
    resume(Each);
  }
  for (auto Active = earliest(Wave); !Active.empty(); Active = earliest(Wave)) {
    Votes = 0;
    std::fill(std::begin(Values), std::end(Values), 0);
    for (const Lane *Each : Active) {
      Values[Each->Rank % warpSize] = Each->Offered;
      Votes |= (Each->Offered ? 1ull : 0) << Each->Rank % warpSize;
    }
    for (Lane *Each : Active)
      resume(*Each);
  }
}

bool isWithin(const void *Address, const void *Begin, const void *End) {
  return !std::less<>()(Address, Begin) && std::less<>()(Address, End);
}

} // namespace

Index threadIdx, blockIdx, blockDim, gridDim;
int warpSize;

unsigned lane() { return Running->Rank % warpSize; }

unsigned long long ballot(bool Vote) {
  waitForOthers(Vote);
  return Votes;
}

int permute(int Value, unsigned From) {
  waitForOthers(Value);
  return Values[From % warpSize];
}

bool isPrivate(const void *Address) {
  return isWithin(Address, &Running->Stack.front(), &Running->Stack.back());
}

bool isShared(const void *Address) { return isWithin(Address, &etext, &end); }

void launch(int Lanes, Index Grid, Index Block,
            const std::function<void()> &Kernel) {
  warpSize = Lanes;
  gridDim = Grid;
  blockDim = Block;
  RunningKernel = &Kernel;
  const unsigned Threads = Block.x * Block.y * Block.z;
  for (unsigned Rank = 0; Rank < Grid.x * Grid.y * Grid.z; ++Rank) {
    blockIdx = placeOf(Rank, Grid);
    for (unsigned First = 0; First < Threads; First += Lanes)
      run(First, std::min<unsigned>(Lanes, Threads - First));
  }
}

} // namespace model
