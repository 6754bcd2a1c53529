//===- Access.cpp - Loads, stores and atomics -----------------------------===//
//
// An access takes two steps. The first checks each active lane's address and
// turns it into the host's; it points the other lanes at a spare buffer. The
// second then moves data for all lanes.
//
//===----------------------------------------------------------------------===//

#include "Decoder.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>
#include <cstring>

using namespace llvm;

namespace hipify::sim {
namespace {

constexpr size_t LargestAccess = 4096;
alignas(64) char Spare[LargestAccess];

uint64_t numberOf(const void *Pointer) {
  return reinterpret_cast<uint64_t>(Pointer);
}

[[noreturn]] void failOutside(const Op &O, Wave &W, unsigned Lane,
                              uint64_t Size, const Twine &Where) {
  W.fail(O.Origin, Lane,
         formatv("access outside any allocation: {0} bytes at ", Size) + Where);
}

char *hostAddress(const Op &O, Wave &W, unsigned Lane, uint64_t Flat,
                  uint64_t Size) {
  const uint64_t Offset = Lo_32(Flat);
  if (Flat - Offset == SharedAperture) {
    std::vector<char> &Shared = W.Group->Shared;
    if (Offset + Size > Shared.size())
      failOutside(O, W, Lane, Size,
                  formatv("offset {0} of {1} bytes of shared memory",
                          static_cast<int32_t>(Offset), Shared.size()));
    return &Shared[Offset];
  }
  if (Flat - Offset == PrivateAperture) {
    if (Offset + Size > W.stackEnd())
      failOutside(O, W, Lane, Size,
                  formatv("offset {0} of {1} bytes of private memory",
                          static_cast<int32_t>(Offset), W.stackEnd()));
    return W.privateMemory(Lane) + Offset;
  }
  char *Pointer = std::bit_cast<char *>(Flat);
  if (!O.Hint || !O.Hint->holds(Flat, Size))
    O.Hint = findAllocation(Pointer);
  if (O.Hint && O.Hint->holds(Flat, Size))
    return Pointer;
  for (uint64_t Back = 0; Back < 256 && Back < Flat; ++Back)
    if (const Allocation *Near = findAllocation(Pointer - Back))
      failOutside(O, W, Lane, Size,
                  formatv("offset {0} of an allocation of {1} bytes",
                          Pointer - Near->Start, Near->Size));
  failOutside(O, W, Lane, Size, formatv("address {0:x}", Flat));
}

void resolveEachLane(const Op &O, Wave &W, uint64_t Aperture) {
  for (const unsigned Lane : lanesOf(W.Mask))
    W.lanes<char *>(O.Out)[Lane] =
        hostAddress(O, W, Lane, Aperture | W.read(O.In[0], Lane), O.Immediate);
}

/// Sets \p Out to `Base + Lane * Stride + (In - Start)` in the active lanes,
/// and returns the largest `In - Start` among them.
template <class Address>
Address rebase(uint64_t *__restrict Out, const Address *__restrict In,
               const uint32_t *__restrict Active, Address Start, uint64_t Base,
               uint32_t Stride) {
  Address Largest = 0;
  for (uint32_t Lane = 0; Lane < MaxLanes; ++Lane) {
    const Address Offset = Active[Lane] ? In[Lane] - Start : 0;
    Largest = std::max(Largest, Offset);
    Out[Lane] = Active[Lane] ? Base + Lane * Stride + Offset : numberOf(Spare);
  }
  return Largest;
}

/// The first step. The immediate is the size of the access. All lanes are tried
/// at once against one range, which is nearly always right.
template <uint64_t Aperture> void resolve(const Op &O, Wave &W) {
  using Address = std::conditional_t<Aperture != 0, uint32_t, uint64_t>;
  uint64_t Start = 0, Base = 0, Size = 0;
  if (Aperture == SharedAperture) {
    Base = numberOf(W.Group->Shared.data());
    Size = W.Group->Shared.size();
  } else if (Aperture == PrivateAperture) {
    Base = numberOf(W.privateMemory(0));
    Size = W.stackEnd();
  } else if (O.Hint) {
    Start = Base = numberOf(O.Hint->Start);
    Size = O.Hint->Size;
  }
  const uint64_t Largest = rebase<Address>(
      W.lanes<uint64_t>(O.Out), W.lanes<Address>(O.In[0]), W.Active, Start,
      Base, Aperture == PrivateAperture ? W.StackStride : 0);
  if (Largest >= Size || O.Immediate > Size - Largest)
    resolveEachLane(O, W, Aperture);
}

template <unsigned Bytes>
using Holder = std::conditional_t<(Bytes > 4), uint64_t, uint32_t>;

/// The second step. The immediate is the offset of this piece of the value.
template <unsigned Bytes> void load(const Op &O, Wave &W) {
  char *const *From = W.lanes<char *>(O.In[0]);
  auto *To = W.lanes<Holder<Bytes>>(O.Out);
  const uint64_t Offset = O.Immediate;
  for (unsigned Lane = 0, End = std::bit_width(W.Mask); Lane < End; ++Lane) {
    Holder<Bytes> Bits = 0;
    std::memcpy(&Bits, From[Lane] + Offset, Bytes);
    To[Lane] = Bits;
  }
}

template <unsigned Bytes> void store(const Op &O, Wave &W) {
  char *const *To = W.lanes<char *>(O.In[0]);
  const auto *From = W.lanes<Holder<Bytes>>(O.In[1]);
  const uint64_t Offset = O.Immediate;
  for (unsigned Lane = 0, End = std::bit_width(W.Mask); Lane < End; ++Lane)
    std::memcpy(To[Lane] + Offset, &From[Lane], Bytes);
}

constexpr Handler Loads[] = {load<1>, load<2>, load<3>, load<4>,
                             load<5>, load<6>, load<7>, load<8>};
constexpr Handler Stores[] = {store<1>, store<2>, store<3>, store<4>,
                              store<5>, store<6>, store<7>, store<8>};

uint64_t combine(AtomicRMWInst::BinOp How, Type *Of, uint64_t Old,
                 uint64_t New) {
  const auto Signed = [&](uint64_t Bits) {
    return SignExtend64(Bits, Of->getIntegerBitWidth());
  };
  const auto InFloat = [&](auto Apply) -> uint64_t {
    if (Of->isFloatTy())
      return std::bit_cast<uint32_t>(Apply(std::bit_cast<float>(Lo_32(Old)),
                                           std::bit_cast<float>(Lo_32(New))));
    const fltSemantics &Format = Of->getFltSemantics();
    return bitsOf(Format, Apply(valueOf(Format, Old), valueOf(Format, New)));
  };
  switch (How) {
  case AtomicRMWInst::Xchg:
    return New;
  case AtomicRMWInst::Add:
    return Old + New;
  case AtomicRMWInst::Sub:
    return Old - New;
  case AtomicRMWInst::And:
    return Old & New;
  case AtomicRMWInst::Nand:
    return ~(Old & New);
  case AtomicRMWInst::Or:
    return Old | New;
  case AtomicRMWInst::Xor:
    return Old ^ New;
  case AtomicRMWInst::Max:
    return std::max(Signed(Old), Signed(New));
  case AtomicRMWInst::Min:
    return std::min(Signed(Old), Signed(New));
  case AtomicRMWInst::UMax:
    return std::max(Old, New);
  case AtomicRMWInst::UMin:
    return std::min(Old, New);
  case AtomicRMWInst::UIncWrap:
    return Old >= New ? 0 : Old + 1;
  case AtomicRMWInst::UDecWrap:
    return Old == 0 || Old > New ? New : Old - 1;
  case AtomicRMWInst::FAdd:
    return InFloat([](auto A, auto B) { return A + B; });
  case AtomicRMWInst::FSub:
    return InFloat([](auto A, auto B) { return A - B; });
  case AtomicRMWInst::FMax:
    return InFloat([](auto A, auto B) { return std::fmax(A, B); });
  case AtomicRMWInst::FMin:
    return InFloat([](auto A, auto B) { return std::fmin(A, B); });
  default:
    stop("not modelled: atomicrmw " +
         AtomicRMWInst::getOperationName(How).str());
  }
}

/// gfx90a's float atomics do nothing on memory that the host shares. The
/// compiler picks them only when told that the memory is not of that kind.
void checkFloatAtomic(const Op &O, Wave &W, unsigned Lane, const char *Place) {
  const Allocation *Range = findAllocation(Place);
  if (Range && Range->Kind != MemoryKind::Device &&
      Range->Kind != MemoryKind::Variable)
    W.fail(O.Origin, Lane,
           "gfx90a loses this float atomic: it was compiled for coarse-grained "
           "memory, and reaches managed or pinned memory");
}

/// One lane after another. The immediate holds the piece's offset and, in its
/// low byte, its size.
void runAtomic(const Op &O, Wave &W) {
  const unsigned Bytes = O.Immediate & 255;
  const auto *Update = dyn_cast<AtomicRMWInst>(O.Origin);
  const bool NeedsCoarseMemory =
      Update && Update->getOperation() == AtomicRMWInst::FAdd &&
      StringRef(W.Launched.For.Name) == "gfx90a" &&
      Update->hasMetadata("amdgpu.no.fine.grained.memory") &&
      (Bytes != 4 || Update->hasMetadata("amdgpu.ignore.denormal.mode"));
  for (const unsigned Lane : lanesOf(W.Mask)) {
    char *Place = W.lanes<char *>(O.In[0])[Lane] + (O.Immediate >> 8);
    if (numberOf(Place) & (Bytes - 1))
      W.fail(O.Origin, Lane, "misaligned atomic");
    if (NeedsCoarseMemory)
      checkFloatAtomic(O, W, Lane, Place);
    uint64_t Old = 0, New = W.read(O.In[1], Lane);
    std::memcpy(&Old, Place, Bytes);
    if (Update)
      New = combine(Update->getOperation(), Update->getType()->getScalarType(),
                    Old, New);
    else
      New = Old == New ? W.read(O.In[2], Lane) : Old;
    std::memcpy(Place, &New, Bytes);
    W.Launched.MemoryVersion += New != Old;
    W.write(O.Out, Lane, Old);
  }
  W.Launched.Polled = true;
}

/// memcpy, memmove and memset. The operands are flat addresses, or the byte.
void runBlockAccess(const Op &O, Wave &W) {
  const bool Fills = isa<MemSetInst>(O.Origin);
  for (const unsigned Lane : lanesOf(W.Mask)) {
    const uint64_t Size = W.read(O.In[2], Lane), Source = W.read(O.In[1], Lane);
    if (Size == 0)
      continue;
    char *To = hostAddress(O, W, Lane, W.read(O.In[0], Lane), Size);
    if (Fills)
      std::memset(To, Source, Size);
    else
      std::memmove(To, hostAddress(O, W, Lane, Source, Size), Size);
  }
  ++W.Launched.MemoryVersion;
}

uint64_t apertureOf(const Value *Pointer) {
  return sim::apertureOf(Pointer->getType()->getPointerAddressSpace());
}

Register resolved(Decoder &D, const Value *Pointer, Type *Accessed) {
  const uint64_t Aperture = apertureOf(Pointer);
  return D.compute(true,
                   Aperture == SharedAperture    ? resolve<SharedAperture>
                   : Aperture == PrivateAperture ? resolve<PrivateAperture>
                                                 : resolve<0>,
                   D.registersOf(Pointer).front(),
                   D.Layout.getTypeStoreSize(Accessed));
}

Register flattened(Decoder &D, const Value *Operand) {
  const Register R = D.registersOf(Operand).front();
  if (R.Wide || !Operand->getType()->isPointerTy())
    return R;
  return D.map([](uint32_t A, uint64_t Aperture) { return Aperture | A; }, R,
               D.constant(apertureOf(Operand), true));
}

} // namespace

std::optional<Registers> decodeAccess(Decoder &D, Instruction &I) {
  if (isa<MemTransferInst, MemSetInst>(I)) {
    D.append(runBlockAccess, {flattened(D, I.getOperand(0)),
                              flattened(D, I.getOperand(1)), D.operand(2)});
    return Registers{};
  }
  if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return std::nullopt;

  Type *Of = I.getAccessType();
  const auto Pieces = D.pieces(Of);
  const Value *Pointer = I.getOperand(isa<StoreInst>(I) ? 1 : 0);
  if (D.Layout.getTypeStoreSize(Of) > LargestAccess ||
      Pointer->getType()->getPointerAddressSpace() > PrivateSpace ||
      (isa<AtomicCmpXchgInst>(I) && Pieces.size() > 1) ||
      any_of(Pieces, [](Piece P) { return P.BitOffset % 8 != 0; }))
    return std::nullopt;
  const Register Place = resolved(D, Pointer, Of);
  const Registers Given =
      isa<LoadInst>(I) ? Registers{}
                       : D.registersOf(I.getOperand(isa<StoreInst>(I) ? 0 : 1));

  Registers Result;
  for (auto [Index, P] : enumerate(Pieces)) {
    const uint64_t Bytes = divideCeil(P.Bits, 8), Offset = P.BitOffset / 8;
    if (isa<LoadInst>(I)) {
      Result.push_back(
          D.truncate(D.compute(P.wide(), Loads[Bytes - 1], Place, Offset),
                     P.Bits % 8 ? P.Bits : alignTo(P.Bits, 32)));
    } else if (isa<StoreInst>(I)) {
      D.append(Stores[Bytes - 1], {Place, Given[Index]}, Offset);
    } else {
      const Register Replacement = D.operand(isa<AtomicRMWInst>(I) ? 0 : 2);
      Result.push_back(D.compute(P.wide(), runAtomic,
                                 {Place, Given[Index], Replacement},
                                 Offset << 8 | Bytes));
    }
  }
  if (isa<AtomicCmpXchgInst>(I))
    Result.push_back(Result[0].Wide
                         ? D.map([](uint64_t A, uint64_t B) { return A == B; },
                                 Result[0], Given[0])
                         : D.map([](uint32_t A, uint32_t B) { return A == B; },
                                 Result[0], Given[0]));
  if (isa<LoadInst>(I) && (I.isAtomic() || I.isVolatile()))
    D.append([](const Op &, Wave &W) { W.Launched.Polled = true; });
  // Private memory is part of a wavefront's own state.
  if (isa<StoreInst>(I) && apertureOf(Pointer) != PrivateAperture)
    D.append([](const Op &, Wave &W) { ++W.Launched.MemoryVersion; });
  return Result;
}

} // namespace hipify::sim
