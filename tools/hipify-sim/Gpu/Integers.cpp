//===- Integers.cpp - Integer and address arithmetic ----------------------===//
//
// Where LLVM leaves a result undefined, these give what AMD's instructions do:
// a shift uses the low bits of its count, and division by zero does not trap.
//
//===----------------------------------------------------------------------===//

#include "Decoder.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace hipify::sim {
namespace {

template <class U> U divide(U A, U B) {
  if constexpr (sizeof(U) == 4) // Exact, and unlike integers it vectorises.
    return B ? static_cast<U>(static_cast<double>(A) / (B ? B : 1)) : ~U{0};
  return B ? A / B : ~U{0};
}

template <class U> U divideSigned(U A, U B) {
  const bool NegativeA = A >> (8 * sizeof(U) - 1),
             NegativeB = B >> (8 * sizeof(U) - 1);
  const U Quotient = divide<U>(NegativeA ? -A : A, NegativeB ? -B : B);
  return NegativeA == NegativeB ? Quotient : -Quotient;
}

/// Decodes one element of \p Bits bits, which registers of type U hold.
template <class U> struct Integer {
  using S = std::make_signed_t<U>;
  static constexpr bool Wide = sizeof(U) == 8;
  static constexpr unsigned Full = 8 * sizeof(U);

  Decoder &D;
  const Registers &In;
  unsigned Bits;

  Register number(uint64_t Value) const { return D.constant(Value, Wide); }
  Register signedIn(unsigned Index) const {
    return D.extend(In[Index], Bits, true, Wide);
  }
  template <class Lambda> Register plain(Lambda F) const {
    return D.map(F, In[0], In[1]);
  }
  template <class Lambda> Register wrapping(Lambda F) const {
    return D.truncate(plain(F), Bits);
  }
  template <class Lambda> Register withSign(Lambda F) const {
    return D.truncate(D.map(F, signedIn(0), signedIn(1)), Bits);
  }
  template <class Lambda> Register shift(Lambda F, Register Value) const {
    return D.truncate(
        D.map(F, Value, In[1], number(Bits == 16 ? 15 : Full - 1)), Bits);
  }

  Register compare(CmpInst::Predicate Test) const {
    const bool Signed = CmpInst::isSigned(Test);
    Register A = Signed ? signedIn(0) : In[0], B = Signed ? signedIn(1) : In[1];
    if (ICmpInst::isGT(Test) || ICmpInst::isGE(Test)) {
      std::swap(A, B);
      Test = CmpInst::getSwappedPredicate(Test);
    }
    switch (Test) {
    case CmpInst::ICMP_EQ:
      return D.map([](U A, U B) { return A == B; }, A, B);
    case CmpInst::ICMP_NE:
      return D.map([](U A, U B) { return A != B; }, A, B);
    case CmpInst::ICMP_ULT:
      return D.map([](U A, U B) { return A < B; }, A, B);
    case CmpInst::ICMP_ULE:
      return D.map([](U A, U B) { return A <= B; }, A, B);
    case CmpInst::ICMP_SLT:
      return D.map([](S A, S B) { return A < B; }, A, B);
    default:
      return D.map([](S A, S B) { return A <= B; }, A, B);
    }
  }

  /// fshl and fshr: the two operands side by side, shifted, and one half kept.
  Register funnelShift(bool Left) const {
    const Register By =
        D.map([](U Count, U Width) { return Count & (Width - 1); }, In[2],
              number(Bits));
    return D.truncate(
        Left
            ? D.map([](U High, U Low, U By,
                       U Last) { return High << By | Low >> 1 >> (Last - By); },
                    In[0], In[1], By, number(Bits - 1))
            : D.map([](U High, U Low, U By,
                       U Last) { return High << 1 << (Last - By) | Low >> By; },
                    In[0], In[1], By, number(Bits - 1)),
        Bits);
  }

  template <class Lambda> Register saturating(Lambda F) const {
    return D.truncate(D.map(F, signedIn(0), signedIn(1), number(maxIntN(Bits))),
                      Bits);
  }

  Element intrinsic(Intrinsic::ID Which) const {
    const Register Unused = number(Full - Bits);
    switch (Which) {
    case Intrinsic::umin:
      return plain([](U A, U B) { return A < B ? A : B; });
    case Intrinsic::umax:
      return plain([](U A, U B) { return A > B ? A : B; });
    case Intrinsic::smin:
      return withSign([](S A, S B) { return A < B ? A : B; });
    case Intrinsic::smax:
      return withSign([](S A, S B) { return A > B ? A : B; });
    case Intrinsic::abs:
      return D.map([](U A) { return static_cast<S>(A) < 0 ? -A : A; },
                   signedIn(0));
    case Intrinsic::usub_sat:
      return plain([](U A, U B) { return A > B ? A - B : 0; });
    case Intrinsic::uadd_sat:
      return D.map([](U A, U B, U Top) { return A > Top - B ? Top : A + B; },
                   In[0], In[1], number(maxUIntN(Bits)));
    case Intrinsic::sadd_sat:
      return saturating([](S A, S B, S Top) {
        return static_cast<S>(std::clamp<__int128>(__int128{A} + B, ~Top, Top));
      });
    case Intrinsic::ssub_sat:
      return saturating([](S A, S B, S Top) {
        return static_cast<S>(std::clamp<__int128>(__int128{A} - B, ~Top, Top));
      });
    case Intrinsic::ctpop:
      return D.map([](U A) -> U { return std::popcount(A); }, In[0]);
    case Intrinsic::ctlz:
      return D.map(
          [](U A, U Unused) -> U { return std::countl_zero(A) - Unused; },
          In[0], Unused);
    case Intrinsic::cttz:
      return D.map(
          [](U A, U Width) { return std::min<U>(std::countr_zero(A), Width); },
          In[0], number(Bits));
    case Intrinsic::bswap:
      return D.map([](U A, U Unused) { return byteswap(A) >> Unused; }, In[0],
                   Unused);
    case Intrinsic::bitreverse:
      return D.map([](U A, U Unused) { return reverseBits(A) >> Unused; },
                   In[0], Unused);
    case Intrinsic::ptrmask:
      return plain([](U A, U B) { return A & B; });
    case Intrinsic::fshl:
    case Intrinsic::fshr:
      if (isPowerOf2_32(Bits))
        return funnelShift(Which == Intrinsic::fshl);
      [[fallthrough]];
    default:
      return std::nullopt;
    }
  }

  /// The operands after the first are indexes, each scaled by a size.
  Register address(const GetElementPtrInst &I) const {
    Register Sum = In[0];
    uint64_t Fixed = 0;
    auto Step = gep_type_begin(I);
    for (unsigned Index = 1; Index < In.size(); ++Index, ++Step) {
      const Value *Operand = I.getOperand(Index);
      if (StructType *Struct = Step.getStructTypeOrNull())
        Fixed += D.Layout.getStructLayout(Struct)->getElementOffset(
            cast<Constant>(Operand)->getUniqueInteger().getZExtValue());
      else if (auto *Known = dyn_cast<ConstantInt>(Operand))
        Fixed +=
            Known->getSExtValue() * Step.getSequentialElementStride(D.Layout);
      else
        Sum = D.map(
            [](U Base, U Count, U Size) { return Base + Count * Size; }, Sum,
            D.extend(In[Index], Operand->getType()->getScalarSizeInBits(), true,
                     Wide),
            number(Step.getSequentialElementStride(D.Layout)));
    }
    return Fixed ? D.map([](U A, U B) { return A + B; }, Sum, number(Fixed))
                 : Sum;
  }

  Element decode(const Instruction &I) const {
    switch (I.getOpcode()) {
    case Instruction::Add:
      return wrapping([](U A, U B) { return A + B; });
    case Instruction::Sub:
      return wrapping([](U A, U B) { return A - B; });
    case Instruction::Mul:
      return wrapping([](U A, U B) { return A * B; });
    case Instruction::UDiv:
      return wrapping([](U A, U B) { return divide(A, B); });
    case Instruction::URem:
      return plain([](U A, U B) { return A - divide(A, B) * B; });
    case Instruction::SDiv:
      return withSign([](U A, U B) { return divideSigned(A, B); });
    case Instruction::SRem:
      return withSign([](U A, U B) { return A - divideSigned(A, B) * B; });
    case Instruction::And:
      return plain([](U A, U B) { return A & B; });
    case Instruction::Or:
      return plain([](U A, U B) { return A | B; });
    case Instruction::Xor:
      return plain([](U A, U B) { return A ^ B; });
    case Instruction::Shl:
      return shift([](U A, U By, U Used) { return A << (By & Used); }, In[0]);
    case Instruction::LShr:
      return shift([](U A, U By, U Used) { return A >> (By & Used); }, In[0]);
    case Instruction::AShr:
      return shift([](S A, U By, U Used) { return A >> (By & Used); },
                   signedIn(0));
    case Instruction::ICmp:
      return compare(cast<ICmpInst>(I).getPredicate());
    case Instruction::GetElementPtr:
      return address(cast<GetElementPtrInst>(I));
    default:
      return intrinsic(intrinsicOf(I));
    }
  }
};

/// AMD's own instructions on 32 bits.
Element decodeAmdInteger(Decoder &D, Intrinsic::ID Which, const Registers &In) {
  using U = uint32_t;
  const auto Ternary = [&](auto F) { return D.map(F, In[0], In[1], In[2]); };
  switch (Which) {
  case Intrinsic::amdgcn_alignbyte:
    return Ternary([](U High, U Low, U By) -> U {
      return Make_64(High, Low) >> 8 * (By & 3);
    });
  case Intrinsic::amdgcn_ubfe:
    return Ternary([](U A, U Start, U Width) {
      return A >> (Start & 31) & ((1U << (Width & 31)) - 1);
    });
  case Intrinsic::amdgcn_sbfe:
    return Ternary([](int32_t A, U Start, U Width) {
      return SignExtend32(A >> (Start & 31), Width & 31);
    });
  case Intrinsic::amdgcn_perm:
    // Selectors 0 to 7 pick a byte, 8 to 11 spread the sign of an odd byte, 12
    // gives zero, and the rest all ones.
    return Ternary([](U High, U Low, U Selectors) {
      const uint64_t Bytes = Make_64(High, Low);
      U Result = 0;
      for (unsigned At = 0; At < 32; At += 8) {
        const U Pick = Selectors >> At & 255;
        const U Byte = Pick < 8    ? Bytes >> 8 * Pick
                       : Pick < 12 ? -(Bytes >> (16 * (Pick - 8) + 15) & 1)
                                   : -U{Pick > 12};
        Result |= (Byte & 255) << At;
      }
      return Result;
    });
  case Intrinsic::amdgcn_sad_u8:
    return Ternary([](U A, U B, U Sum) {
      for (unsigned At = 0; At < 32; At += 8)
        Sum += AbsoluteDifference(A >> At & 255, B >> At & 255);
      return Sum;
    });
  case Intrinsic::amdgcn_sad_u16:
    return Ternary([](U A, U B, U Sum) {
      return Sum + AbsoluteDifference(A >> 16, B >> 16) +
             AbsoluteDifference(A & 0xffff, B & 0xffff);
    });
  default:
    return std::nullopt;
  }
}

} // namespace

Element decodeInteger(Decoder &D, Instruction &I, const Registers &In) {
  Type *Of = I.getOperand(0)->getType()->getScalarType();
  if (!Of->isIntOrPtrTy())
    return std::nullopt;
  const unsigned Bits = D.Layout.getTypeSizeInBits(Of);
  if (Bits > 32)
    return Integer<uint64_t>{D, In, Bits}.decode(I);
  if (Element Result = decodeAmdInteger(D, intrinsicOf(I), In))
    return Result;
  return Integer<uint32_t>{D, In, Bits}.decode(I);
}

Register Decoder::extend(Register R, unsigned Bits, bool Signed, bool Wide) {
  if (R.Wide && !Wide)
    R = map([](uint64_t A) { return static_cast<uint32_t>(A); }, R);
  if (Signed && Bits < 32)
    R = map([](uint32_t A,
               uint32_t Unused) { return int32_t(A << Unused) >> Unused; },
            R, constant(32 - Bits));
  else if (Signed && Wide && Bits > 32 && Bits < 64)
    R = map([](uint64_t A,
               uint32_t Unused) { return int64_t(A << Unused) >> Unused; },
            R, constant(64 - Bits));
  if (!Wide || R.Wide)
    return R;
  return Signed ? map([](int32_t A) { return int64_t{A}; }, R)
                : map([](uint32_t A) { return uint64_t{A}; }, R);
}

Register Decoder::truncate(Register R, unsigned Bits) {
  R = extend(R, Bits, false, Bits > 32);
  if (Bits % 32 == 0)
    return R;
  const Register Kept = constant(maxUIntN(Bits), R.Wide);
  return R.Wide ? map([](uint64_t A, uint64_t B) { return A & B; }, R, Kept)
                : map([](uint32_t A, uint32_t B) { return A & B; }, R, Kept);
}

Register Decoder::select(Register Condition, Register IfSet, Register IfClear) {
  if (IfSet.Wide)
    return map([](uint32_t Set, uint64_t A, uint64_t B) { return Set ? A : B; },
               Condition, IfSet, IfClear);
  return map([](uint32_t Set, uint32_t A, uint32_t B) { return Set ? A : B; },
             Condition, IfSet, IfClear);
}

} // namespace hipify::sim
