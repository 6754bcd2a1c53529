//===- State.cpp - Thread numbers, clocks, barriers and traps -------------===//

#include "Decoder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::sim {
namespace {

/// A register in which every lane has what \p Lambda says of the wavefront.
template <class Lambda>
Registers uniform(Decoder &D, Lambda, uint64_t Immediate = 0) {
  using Scalar = std::invoke_result_t<Lambda, const Wave &, uint64_t>;
  return {D.compute(
      sizeof(Scalar) == 8,
      [](const Op &O, Wave &W) {
        std::fill_n(W.lanes<Scalar>(O.Out), MaxLanes, Lambda{}(W, O.Immediate));
      },
      {}, Immediate)};
}

/// The operand of s_getreg and s_setreg.
struct HardwareField {
  explicit HardwareField(uint64_t Code)
      : Id(Code & 63), Offset(Code >> 6 & 31), Bits((Code >> 11 & 31) + 1) {}
  unsigned Id, Offset, Bits;
};
enum : unsigned { Mode = 1, HardwareId = 4, XccId = 20, HardwareId1 = 23 };

/// The compute units stand for units of different shader engines and, on
/// gfx942, of different dies. So their numbers have gaps, as a real GPU's do.
uint32_t readHardwareField(const Wave &W, uint64_t Code) {
  const HardwareField Field(Code);
  const unsigned Unit = W.Group->ComputeUnit;
  const uint32_t Value = Field.Id == Mode    ? W.RoundingModes
                         : Field.Id == XccId ? Unit / 4
                         : Field.Id == HardwareId
                             ? (Unit % 2) << 8 | (Unit / 2) << 13
                             : (Unit % 2) << 10 | (Unit / 2) << 18;
  return Value >> Field.Offset & maxUIntN(Field.Bits);
}

} // namespace

std::optional<Registers> decodeState(Decoder &D, IntrinsicInst &I) {
  const Intrinsic::ID Which = I.getIntrinsicID();
  switch (Which) {
  case Intrinsic::amdgcn_workitem_id_x:
  case Intrinsic::amdgcn_workitem_id_y:
  case Intrinsic::amdgcn_workitem_id_z:
    return Registers{D.compute(
        false,
        [](const Op &O, Wave &W) {
          copy(W.ThreadId[O.Immediate], W.lanes<uint32_t>(O.Out));
        },
        {}, Which - Intrinsic::amdgcn_workitem_id_x)};
  case Intrinsic::amdgcn_workgroup_id_x:
  case Intrinsic::amdgcn_workgroup_id_y:
  case Intrinsic::amdgcn_workgroup_id_z:
    return uniform(
        D, [](const Wave &W, uint64_t Axis) { return W.Group->Id[Axis]; },
        Which - Intrinsic::amdgcn_workgroup_id_x);
  case Intrinsic::amdgcn_dispatch_ptr:
    return uniform(D,
                   [](const Wave &W, uint64_t) { return W.Launched.Packet; });
  case Intrinsic::amdgcn_kernarg_segment_ptr:
    return uniform(
        D, [](const Wave &W, uint64_t) { return W.Launched.Arguments; });
  case Intrinsic::amdgcn_implicitarg_ptr:
    return uniform(D, [](const Wave &W, uint64_t) {
      return W.Launched.ImplicitArguments;
    });
  case Intrinsic::amdgcn_wavefrontsize:
    return Registers{D.constant(D.For.Lanes)};
  case Intrinsic::amdgcn_groupstaticsize:
    return Registers{D.constant(D.Code.StaticSharedBytes)};
  case Intrinsic::amdgcn_is_shared:
  case Intrinsic::amdgcn_is_private:
    return Registers{
        D.map([](uint64_t Flat,
                 uint64_t Aperture) { return !Hi_32(Flat ^ Aperture); },
              D.operand(0),
              D.constant(Which == Intrinsic::amdgcn_is_shared ? SharedAperture
                                                              : PrivateAperture,
                         true))};

  case Intrinsic::readcyclecounter:
  case Intrinsic::amdgcn_s_memtime:
    // gfx11 has only the SHADER_CYCLES register.
    return uniform(
        D, [](const Wave &, uint64_t Kept) { return Cycles & Kept; },
        maxUIntN(D.For.Major == 11 ? 20 : 64));
  case Intrinsic::readsteadycounter:
  case Intrinsic::amdgcn_s_memrealtime:
    return uniform(D, [](const Wave &, uint64_t) {
      return Cycles / (ClockKilohertz / SteadyClockKilohertz);
    });
  case Intrinsic::amdgcn_s_getreg:
    if (!is_contained({Mode, HardwareId, XccId, HardwareId1},
                      HardwareField(D.immediate(0)).Id))
      return std::nullopt;
    return uniform(
        D,
        [](const Wave &W, uint64_t Code) { return readHardwareField(W, Code); },
        D.immediate(0));
  case Intrinsic::amdgcn_s_setreg:
    if (const HardwareField Field(D.immediate(0));
        Field.Id != Mode || Field.Offset + Field.Bits > 4)
      return std::nullopt;
    D.append(
        [](const Op &O, Wave &W) {
          const HardwareField Field(O.Immediate);
          const unsigned Written = maxUIntN(Field.Bits) << Field.Offset;
          const unsigned Value = W.read(O.In[0], std::countr_zero(W.Mask));
          W.RoundingModes =
              (W.RoundingModes & ~Written) | (Value << Field.Offset & Written);
        },
        D.operand(1), D.immediate(0));
    return Registers{};

  case Intrinsic::amdgcn_s_barrier:
    D.suspend(Block::Exit::Barrier);
    return Registers{};
  case Intrinsic::amdgcn_ds_gws_barrier:
    D.suspend(Block::Exit::GridBarrier);
    return Registers{};
  case Intrinsic::amdgcn_s_sleep:
    D.suspend(Block::Exit::Sleep).Values = {D.operand(0)};
    return Registers{};
  case Intrinsic::amdgcn_endpgm:
    D.suspend(Block::Exit::End);
    return Registers{};
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    D.append([](const Op &O, Wave &W) { W.fail(O, "trap"); });
    return Registers{};
  case Intrinsic::debugtrap:
    D.append([](const Op &O, Wave &W) { W.fail(O, "breakpoint trap"); });
    return Registers{};
  default:
    return std::nullopt;
  }
}

} // namespace hipify::sim
