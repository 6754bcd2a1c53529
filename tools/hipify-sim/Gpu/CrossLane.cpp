//===- CrossLane.cpp - Operations that read other lanes -------------------===//
//
// These follow the chapters on data share and on DPP in AMD's ISA guides for
// CDNA 2, CDNA 3 and RDNA 3. A row is 16 lanes, and a bank is 4.
//
//===----------------------------------------------------------------------===//

#include "Decoder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::sim {
namespace {

/// The lane that \p Lane reads under a DPP control, or nothing if that lies
/// outside its row or the wavefront.
std::optional<unsigned> dppSource(unsigned Control, unsigned Lane) {
  const unsigned Row = Lane & ~15U, InRow = Lane & 15, By = Control & 15;
  const auto If = [](bool Valid, unsigned Source) {
    return Valid ? std::optional(Source) : std::nullopt;
  };
  if (Control < 0x100) // quad_perm
    return (Lane & ~3U) | (Control >> 2 * (Lane & 3) & 3);
  switch (Control & ~15U) {
  case 0x100: // row_shl
    return If(InRow + By < 16, Lane + By);
  case 0x110: // row_shr
    return If(InRow >= By, Lane - By);
  case 0x120: // row_ror
    return Row | ((InRow - By) & 15);
  case 0x150: // row_share, and CDNA's row_newbcast
    return Row | By;
  case 0x160: // row_xmask
    return Lane ^ By;
  default:
    break;
  }
  switch (Control) {
  case 0x130: // wave_shl
    return If(Lane < 63, Lane + 1);
  case 0x134: // wave_rol
    return (Lane + 1) & 63;
  case 0x138: // wave_shr
    return If(Lane > 0, Lane - 1);
  case 0x13c: // wave_ror
    return (Lane - 1) & 63;
  case 0x140: // row_mirror
    return Lane ^ 15;
  case 0x141: // row_half_mirror
    return Lane ^ 7;
  case 0x142: // row_bcast:15
    return If(Row > 0, Row - 1);
  case 0x143: // row_bcast:31
    return If(Lane > 31, 31);
  default:
    stop("not modelled: DPP control " + std::to_string(Control));
  }
}

/// Operands: the old value, the source. The immediate holds the control, then
/// the row mask, the bank mask and bound_ctrl.
void runDpp(const Op &O, Wave &W) {
  const unsigned Control = O.Immediate & 0xffff, Rows = O.Immediate >> 16 & 15,
                 Banks = O.Immediate >> 20 & 15;
  const bool ZeroIfInvalid = O.Immediate >> 24;
  for (const unsigned Lane : lanesOf(W.Mask)) {
    const std::optional<unsigned> Source = dppSource(Control, Lane);
    const bool Enabled = Rows >> Lane / 16 & Banks >> (Lane / 4 & 3) & 1;
    const bool Valid = Source && W.isActive(*Source);
    W.write(O.Out, Lane,
            Enabled && Valid           ? W.read(O.In[1], *Source)
            : Enabled && ZeroIfInvalid ? 0
                                       : W.read(O.In[0], Lane));
  }
}

unsigned swizzleSource(unsigned Pattern, unsigned Lane) {
  const unsigned Half = Lane & 32, Keep = Pattern & 31,
                 Middle = Pattern >> 5 & 31;
  if (Pattern < 0x8000)
    return Half | (((Lane & Keep) | Middle) ^ (Pattern >> 10 & 31));
  if (Pattern < 0xc000)
    return *dppSource(Pattern & 255, Lane);
  if (Pattern >= 0xe000)
    stop("not modelled: ds_swizzle's FFT mode");
  const unsigned Rotated = Pattern & 0x400 ? Lane - Middle : Lane + Middle;
  return Half | (Lane & Keep) | (Rotated & ~Keep & 31);
}

/// Each lane reads the first operand in the lane that \p Lambda names. An
/// inactive lane gives zero.
template <class Lambda> void gather(const Op &O, Wave &W) {
  for (const unsigned Lane : lanesOf(W.Mask)) {
    const unsigned Source = Lambda{}(O, W, Lane) & (W.Launched.For.Lanes - 1);
    W.write(O.Out, Lane, W.isActive(Source) ? W.read(O.In[0], Source) : 0);
  }
}

/// An operand that the instruction takes from a scalar register.
uint64_t scalar(const Wave &W, Register R) {
  return W.read(R, std::countr_zero(W.Mask));
}

void fill(const Op &O, Wave &W, uint64_t Bits) {
  if (O.Out.Wide)
    std::fill_n(W.lanes<uint64_t>(O.Out), MaxLanes, Bits);
  else
    std::fill_n(W.lanes<uint32_t>(O.Out), MaxLanes, Bits);
}

/// Operands: the old value, the source, and two words of selectors. The
/// immediate's bits are: the other row, fetch-inactive, bound_ctrl.
void runPermlane(const Op &O, Wave &W) {
  const uint64_t Selectors = Make_64(scalar(W, O.In[3]), scalar(W, O.In[2]));
  for (const unsigned Lane : lanesOf(W.Mask)) {
    const unsigned Source = ((Lane & ~15U) ^ (O.Immediate & 1) * 16) |
                            (Selectors >> 4 * (Lane & 15) & 15);
    W.write(O.Out, Lane,
            W.isActive(Source) || O.Immediate & 2 ? W.read(O.In[1], Source)
            : O.Immediate & 4                     ? 0
                                                  : W.read(O.In[0], Lane));
  }
}

/// ds_permute: each lane sends, and the highest sender to one lane wins.
void runScatter(const Op &O, Wave &W) {
  fill(O, W, 0);
  for (const unsigned Lane : lanesOf(W.Mask))
    W.write(O.Out, W.read(O.In[1], Lane) / 4 & (W.Launched.For.Lanes - 1),
            W.read(O.In[0], Lane));
}

/// mbcnt: adds the bits of a mask's half that lie below each lane.
void runCountBelow(const Op &O, Wave &W) {
  for (unsigned Lane = 0; Lane < MaxLanes; ++Lane)
    W.lanes<uint32_t>(O.Out)[Lane] =
        W.lanes<uint32_t>(O.In[1])[Lane] +
        std::popcount(W.lanes<uint32_t>(O.In[0])[Lane] &
                      Lo_32(((1ULL << Lane) - 1) >> O.Immediate));
}

} // namespace

std::optional<Registers> decodeCrossLane(Decoder &D, IntrinsicInst &I) {
  // Applies a handler to each register of the operand that is moved.
  const auto Move = [&](unsigned Moved, Handler Run, Registers Rest = {},
                        uint64_t Immediate = 0) {
    Registers Result;
    Rest.insert(Rest.begin(), Register());
    for (const Register R : D.registersOf(I.getOperand(Moved))) {
      Rest.front() = R;
      Result.push_back(D.compute(R.Wide, Run, Rest, Immediate));
    }
    return Result;
  };
  const auto Gather = [&](unsigned Moved, auto Source, Registers Rest = {}) {
    return Move(Moved, gather<decltype(Source)>, std::move(Rest));
  };
  // The same for instructions that keep an old value in some lanes.
  const auto Update = [&](const Value *Old, unsigned Moved, Handler Run,
                          const Registers &Rest, uint64_t Immediate) {
    Registers Result;
    for (auto [Kept, R] :
         zip(D.registersOf(Old), D.registersOf(I.getOperand(Moved)))) {
      Registers In = {Kept, R};
      In.append(Rest);
      Result.push_back(D.compute(R.Wide, Run, In, Immediate));
    }
    return Result;
  };
  const auto DppFields = [&](unsigned First) {
    return D.immediate(First) | (D.immediate(First + 1) & 15) << 16 |
           (D.immediate(First + 2) & 15) << 20 | D.immediate(First + 3) << 24;
  };

  const Intrinsic::ID Which = I.getIntrinsicID();
  switch (Which) {
  case Intrinsic::amdgcn_ballot:
    return Registers{D.compute(
        I.getType()->isIntegerTy(64),
        [](const Op &O, Wave &W) { fill(O, W, W.lanesWith(O.In[0], 1)); },
        D.operand(0))};
  case Intrinsic::amdgcn_inverse_ballot:
    return Registers{D.compute(
        false,
        [](const Op &O, Wave &W) {
          for (const unsigned Lane : lanesOf(W.Mask))
            W.write(O.Out, Lane, scalar(W, O.In[0]) >> Lane & 1);
        },
        D.operand(0))};
  case Intrinsic::amdgcn_mbcnt_lo:
  case Intrinsic::amdgcn_mbcnt_hi:
    return Move(0, runCountBelow, {D.operand(1)},
                Which == Intrinsic::amdgcn_mbcnt_hi ? 32 : 0);
  case Intrinsic::amdgcn_readfirstlane:
    return Move(0,
                [](const Op &O, Wave &W) { fill(O, W, scalar(W, O.In[0])); });
  case Intrinsic::amdgcn_readlane:
    return Move(0,
                [](const Op &O, Wave &W) {
                  const unsigned Lane =
                      scalar(W, O.In[1]) & (W.Launched.For.Lanes - 1);
                  fill(O, W, W.read(O.In[0], Lane));
                },
                {D.operand(1)});
  case Intrinsic::amdgcn_ds_bpermute:
    return Gather(1,
                  [](const Op &O, Wave &W, unsigned Lane) {
                    return W.lanes<uint32_t>(O.In[1])[Lane] / 4;
                  },
                  {D.operand(0)});
  case Intrinsic::amdgcn_ds_permute:
    return Move(1, runScatter, {D.operand(0)});
  case Intrinsic::amdgcn_ds_swizzle:
    return Gather(0,
                  [](const Op &O, Wave &W, unsigned Lane) {
                    return swizzleSource(scalar(W, O.In[1]), Lane);
                  },
                  {D.operand(1)});
  case Intrinsic::amdgcn_mov_dpp8:
    return Gather(0,
                  [](const Op &O, Wave &W, unsigned Lane) {
                    return (Lane & ~7U) |
                           (scalar(W, O.In[1]) >> 3 * (Lane & 7) & 7);
                  },
                  {D.operand(1)});
  case Intrinsic::amdgcn_permlane64:
    return Gather(0,
                  [](const Op &, Wave &, unsigned Lane) { return Lane ^ 32; });
  case Intrinsic::amdgcn_update_dpp:
    return Update(I.getOperand(0), 1, runDpp, {}, DppFields(2));
  case Intrinsic::amdgcn_mov_dpp:
    // The back end passes the source as the old value.
    return Update(I.getOperand(0), 0, runDpp, {}, DppFields(1));
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlanex16:
    return Update(I.getOperand(0), 1, runPermlane, {D.operand(2), D.operand(3)},
                  (Which == Intrinsic::amdgcn_permlanex16) |
                      D.immediate(4) << 1 | D.immediate(5) << 2);
  default:
    return std::nullopt;
  }
}

} // namespace hipify::sim
