//===- Code.h - A function in the form that wavefronts run ------*- C++ -*-===//
//
// A register holds one scalar for each of 64 lanes: in 32 bits, zero-extended,
// or in 64. A vector, a structure or a wider integer takes several registers.
//
// Arithmetic ignores the execution mask and writes all lanes. That is safe in
// SSA form, because a value leaves a loop only through a phi, and the copies
// into phis obey the mask.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_SIM_GPU_CODE_H
#define HIPIFY_SIM_GPU_CODE_H

#include "Gpu.h"

namespace llvm {
class Function;
class Instruction;
} // namespace llvm

namespace hipify::sim {

constexpr unsigned MaxLanes = 64;
using LaneMask = uint64_t;

/// What memory and registers hold before they are written. As a float it is
/// about -4e32, and as an index it is out of range.
constexpr uint8_t FreshByte = 0xf5;
constexpr uint64_t FreshBits = 0x0101010101010101ULL * FreshByte;

/// AMDGPU's address spaces. A pointer to shared or private memory is a 32-bit
/// offset; as a flat pointer it has its aperture in the upper half.
enum AddressSpace : unsigned { SharedSpace = 3, PrivateSpace = 5 };
constexpr uint64_t SharedAperture = 1ULL << 48, PrivateAperture = 2ULL << 48;
constexpr uint32_t NullOffset = ~0U;

constexpr uint64_t apertureOf(unsigned Space) {
  return Space == SharedSpace    ? SharedAperture
         : Space == PrivateSpace ? PrivateAperture
                                 : 0;
}

struct Register {
  /// The address of a constant or, if odd, one more than an offset in the
  /// frame.
  uintptr_t Place = 0;
  bool Wide = false;

  bool inFrame() const { return Place & 1; }
  unsigned bytes() const { return MaxLanes * (Wide ? 8 : 4); }
  bool operator==(const Register &) const = default;
};

class Wave;
struct Op;
using Handler = void (*)(const Op &, Wave &);

/// One operation on all lanes.
struct Op {
  Handler Run = nullptr;
  Register Out;
  std::array<Register, 4> In;
  uint64_t Immediate = 0;
  /// The allocation that a memory access found last time.
  mutable const Allocation *Hint = nullptr;
  const llvm::Instruction *Origin = nullptr;
  /// For operations with more operands or results than the fields above hold.
  std::vector<Register> Inputs, Outputs;
};

struct Edge {
  /// The value of the selector that takes this edge.
  uint64_t Case = 0;
  unsigned Target = 0;
  /// The copies into the target's phis.
  std::vector<Op> Copies;
};

struct Block {
  /// After a call, a barrier or a sleep, the lanes go on in the next block.
  enum class Exit { Branch, Return, Call, Barrier, GridBarrier, Sleep, End };

  std::vector<Op> Ops;
  Exit Kind = Exit::Branch;
  /// What a branch tests, or the address that a call goes to.
  Register Selector;
  /// Lanes that match no other edge take the last.
  std::vector<Edge> Edges;
  /// A call's arguments, or the value returned.
  std::vector<Register> Values;
  /// Where a call's result goes.
  std::vector<Register> Results;
  unsigned InstructionCount = 0;
  const llvm::Instruction *Origin = nullptr;
};

/// Blocks stand in the order in which a wavefront runs them: each after its
/// predecessors, and a loop's together.
struct Routine {
  std::vector<Block> Blocks;
  std::vector<Register> Parameters;
  size_t FrameBytes = 0;
  /// The private memory that each lane needs.
  unsigned StackBytes = 0;
};

} // namespace hipify::sim

#endif
