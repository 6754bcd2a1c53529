//===- Wave.cpp - A wavefront and its execution mask ----------------------===//
//
// Lanes that part at a branch wait at their targets, and the earliest block
// with waiting lanes always runs next. So the arms of a branch run in turn and
// meet again where they join, and lanes that leave a loop wait for the rest.
//
//===----------------------------------------------------------------------===//

#include "Wave.h"
#include "CodeObject.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"
#include <cstring>

using namespace llvm;

namespace hipify::sim {

uint64_t Cycles = 0;

namespace {

constexpr unsigned IterationsPerTurn = 256;
constexpr unsigned CyclesPerInstruction = 16, CyclesPerSleep = 64;
constexpr unsigned MaxStackBytes = 128 * 1024, MaxCallDepth = 4096;

template <class Scalar>
void blend(Scalar *__restrict To, const Scalar *__restrict From,
           const uint32_t *__restrict Active) {
  for (unsigned Lane = 0; Lane < MaxLanes; ++Lane) {
    const Scalar Take = static_cast<int32_t>(Active[Lane]);
    To[Lane] = (From[Lane] & Take) | (To[Lane] & ~Take);
  }
}

void blend(Register Shape, void *To, const void *From, const uint32_t *Active) {
  if (Shape.Wide)
    blend(static_cast<uint64_t *>(To), static_cast<const uint64_t *>(From),
          Active);
  else
    blend(static_cast<uint32_t *>(To), static_cast<const uint32_t *>(From),
          Active);
}

/// One bit for each lane. Two halves of 32 bits vectorise better than a whole.
template <class Scalar> LaneMask equalLanes(const Scalar *Lanes, Scalar Value) {
  uint32_t Low = 0, High = 0;
#pragma GCC unroll 1
  for (unsigned Lane = 0; Lane < 32; ++Lane) {
    Low |= uint32_t{Lanes[Lane] == Value} << Lane;
    High |= uint32_t{Lanes[Lane + 32] == Value} << Lane;
  }
  return LaneMask{High} << 32 | Low;
}

} // namespace

LaneMask Wave::lanesWith(Register R, uint64_t Value) const {
  return Mask & (R.Wide ? equalLanes<uint64_t>(lanes<uint64_t>(R), Value)
                        : equalLanes<uint32_t>(lanes<uint32_t>(R), Value));
}

void Wave::copyActive(const Op &O, Wave &W) {
  blend(O.Out, W.lanes<void>(O.Out), W.lanes<void>(O.In[0]), W.Active);
}

void Wave::setMask(LaneMask Lanes) {
  if (Lanes == Mask)
    return;
  Mask = Lanes;
  const uint32_t Low = Lanes, High = Lanes >> 32;
  for (unsigned Lane = 0; Lane < 32; ++Lane) {
    Active[Lane] = Low & 1U << Lane ? ~0U : 0;
    Active[Lane + 32] = High & 1U << Lane ? ~0U : 0;
  }
}

void Wave::selectFrame(unsigned Index) {
  FrameBase = reinterpret_cast<uintptr_t>(Frames[Index].Registers.data()) - 1;
}

void Wave::enter(const Routine &Code, LaneMask Lanes) {
  const unsigned Start = Depth ? stackEnd() : 0, End = Start + Code.StackBytes;
  if (End > MaxStackBytes || Depth == MaxCallDepth)
    failHere("stack overflow");
  if (End > StackStride) {
    // An odd number of cache lines keeps the lanes out of each other's sets.
    const unsigned Stride = alignTo(End, 128) + 64;
    std::vector<char> Larger(size_t{Stride} * MaxLanes, FreshByte);
    for (size_t Lane = 0; Lane < MaxLanes; ++Lane)
      std::copy_n(privateMemory(Lane), StackStride, &Larger[Lane * Stride]);
    Stacks = std::move(Larger);
    StackStride = Stride;
  }
  if (Depth == Frames.size())
    Frames.emplace_back();
  Frame &New = Frames[Depth];
  New.Code = &Code;
  New.StackStart = Start;
  New.Pending.assign({{0, Lanes}});
  if (New.Registers.size() * sizeof(CacheLine) < Code.FrameBytes)
    New.Registers.resize(Code.FrameBytes / sizeof(CacheLine));
  selectFrame(Depth++);
}

void Wave::start(Workgroup &Of, unsigned Index) {
  const auto &Shape = Launched.What.Block;
  const unsigned First = Index * Launched.For.Lanes;
  if (!Group) {
    const unsigned Count =
        std::min(Launched.For.Lanes, Shape[0] * Shape[1] * Shape[2] - First);
    Present = maskTrailingOnes<LaneMask>(Count);
    for (unsigned Lane = 0; Lane < Count; ++Lane) {
      ThreadId[0][Lane] = (First + Lane) % Shape[0];
      ThreadId[1][Lane] = (First + Lane) / Shape[0] % Shape[1];
      ThreadId[2][Lane] = (First + Lane) / Shape[0] / Shape[1];
    }
  }
  Group = &Of;
  Status = State::Ready;
  RoundingModes = 0;
  SeenStates.clear();
  setMask(Present);
  enter(Launched.Code.routine(Launched.Code.Entry), Present);
}

void Wave::schedule(unsigned Target, LaneMask Lanes) {
  auto &Pending = Frames[Depth - 1].Pending;
  auto *Place = Pending.end();
  while (Place != Pending.begin() && Place[-1].Block < Target)
    --Place;
  if (Place != Pending.begin() && Place[-1].Block == Target)
    Place[-1].Lanes |= Lanes;
  else
    Pending.insert(Place, {Target, Lanes});
}

/// Returns whether any lane went back to the start of a loop.
bool Wave::branch(const Block &From, unsigned Index) {
  // An edge's copies may overwrite the selector, but only in its own lanes.
  LaneMask Left = Mask;
  bool Looped = false;
  for (const Edge &Each : From.Edges) {
    LaneMask Taken = Left;
    if (&Each != &From.Edges.back()) {
      setMask(Left);
      Taken = lanesWith(From.Selector, Each.Case);
    }
    if (!Taken)
      continue;
    if (!Each.Copies.empty())
      setMask(Taken);
    for (const Op &O : Each.Copies)
      O.Run(O, *this);
    schedule(Each.Target, Taken);
    Looped |= Each.Target <= Index;
    Left &= ~Taken;
    if (!Left)
      break;
  }
  return Looped;
}

void Wave::copyBetweenFrames(ArrayRef<Register> From, unsigned FromFrame,
                             ArrayRef<Register> To, unsigned ToFrame) {
  if (From.size() != To.size())
    failHere("a call does not match the type of the function that it reaches");
  for (auto [Source, Destination] : zip(From, To)) {
    selectFrame(FromFrame);
    const void *Values = lanes<void>(Source);
    selectFrame(ToFrame);
    blend(Destination, lanes<void>(Destination), Values, Active);
  }
  selectFrame(Depth - 1);
}

/// Makes the call for those lanes that have the same callee as the first.
void Wave::call() {
  Frame &Caller = Frames[Depth - 1];
  const Block &Site = *Caller.Calling;
  PausedAt = Site.Origin;
  setMask(Caller.YetToCall);
  const uint64_t Address = read(Site.Selector, std::countr_zero(Mask));
  setMask(lanesWith(Site.Selector, Address));
  Caller.YetToCall &= ~Mask;

  Function *Callee = Launched.Code.Object.functionAt(Address);
  if (!Callee)
    failHere(formatv("call of {0:x}, which is no device function", Address));
  if (Callee->isDeclaration())
    failHere("call of the undefined function " + demangle(Callee->getName()));
  const Routine &Code = Launched.Code.routine(*Callee);
  enter(Code, Mask);
  copyBetweenFrames(Site.Values, Depth - 2, Code.Parameters, Depth - 1);
}

void Wave::run() {
  for (unsigned Iterations = 0; Iterations < IterationsPerTurn;) {
    Frame &Top = Frames[Depth - 1];
    if (Top.YetToCall) {
      call();
      continue;
    }
    if (Top.Pending.empty()) {
      if (--Depth == 0) {
        Status = State::Ended;
        return;
      }
      selectFrame(Depth - 1);
      continue;
    }

    const auto [Index, Lanes] = Top.Pending.pop_back_val();
    const Block &Current = Top.Code->Blocks[Index];
    setMask(Lanes);
    for (const Op &O : Current.Ops)
      O.Run(O, *this);
    Launched.Instructions += Current.InstructionCount;
    Cycles += Current.InstructionCount * CyclesPerInstruction;
    PausedAt = Current.Origin;

    switch (Current.Kind) {
    case Block::Exit::Branch:
      Iterations += branch(Current, Index);
      break;
    case Block::Exit::Return:
      if (Depth > 1 && !Frames[Depth - 2].Calling->Results.empty())
        copyBetweenFrames(Current.Values, Depth - 1,
                          Frames[Depth - 2].Calling->Results, Depth - 2);
      break;
    case Block::Exit::Call:
      schedule(Index + 1, Lanes);
      Top.Calling = &Current;
      Top.YetToCall = Lanes;
      break;
    case Block::Exit::Sleep:
      schedule(Index + 1, Lanes);
      Cycles += CyclesPerSleep * read(Current.Values[0], 0);
      if (serveHostcalls()) {
        ++Launched.MemoryVersion;
        break;
      }
      Launched.Polled = true;
      return;
    case Block::Exit::End:
      // s_endpgm ends the whole wavefront, with the lanes that wait elsewhere.
      for (Frame &Each : Frames)
        Each.YetToCall = 0;
      Depth = 0;
      Status = State::Ended;
      return;
    case Block::Exit::Barrier:
    case Block::Exit::GridBarrier:
      // The hardware counts wavefronts, whatever their execution masks are.
      schedule(Index + 1, Lanes);
      Status = Current.Kind == Block::Exit::Barrier ? State::AtBarrier
                                                    : State::AtGridBarrier;
      return;
    }
  }
}

bool Wave::repeats() {
  if (std::exchange(SeenVersion, Launched.MemoryVersion) != SeenVersion)
    SeenStates.clear();
  const auto HashOf = [](const void *Start, size_t Size) {
    return xxh3_64bits({static_cast<const uint8_t *>(Start), Size});
  };
  hash_code Hash = HashOf(Stacks.data(), Stacks.size());
  for (const Frame &Each : ArrayRef(Frames).take_front(Depth))
    Hash =
        hash_combine(Hash, HashOf(Each.Registers.data(), Each.Code->FrameBytes),
                     HashOf(Each.Pending.data(), Each.Pending.size_in_bytes()));
  // The two largest keys are DenseSet's own.
  return !SeenStates.insert(Hash >> 1).second;
}

void Wave::fail(const Instruction *At, unsigned Lane,
                const Twine &Cause) const {
  std::string Text = formatv(
      "{0}\n  in thread ({1}, {2}, {3}) of block ({4}, {5}, {6}) of {7}",
      Cause.str(), ThreadId[0][Lane], ThreadId[1][Lane], ThreadId[2][Lane],
      Group->Id[0], Group->Id[1], Group->Id[2], Launched.What.Function->Name);
  for (const DILocation *Place = At ? At->getDebugLoc().get() : nullptr; Place;
       Place = Place->getInlinedAt())
    Text += formatv("\n  at {0}:{1}", Place->getFilename(), Place->getLine());
  serveHostcalls();
  stop(Text);
}

} // namespace hipify::sim
