//===- Program.h - The PTX of one asm statement, parsed ---------*- C++ -*-===//
//
// An asm statement takes three steps to become C++:
//
//   Asm.h        tokens -> the template's text and the operands, as the
//                preprocessor would join them
//   Program.h    that text -> registers, labels and instructions
//   Lowering.h   each instruction -> its row of data/rules/ptx/ -> C++
//
// Statement.h runs them in turn. An "asm operand" is one of C++, such as
// `"r"(x)`; an "operand" is one of an instruction, such as `[%1 + 4]`.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_PTX_PROGRAM_H
#define HIPIFY_PTX_PROGRAM_H

#include "hipify/Core/LLVM.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace hipify::ptx {

/// Why a statement has no translation.
class Refusal : public llvm::ErrorInfo<Refusal> {
public:
  static char ID;

  Refusal(std::string Reason, std::string Instruction)
      : Reason(std::move(Reason)), Instruction(std::move(Instruction)) {}
  void log(raw_ostream &OS) const override;
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  /// A clause, which may be empty if the instruction is simply unknown.
  std::string Reason;
  /// The opcode with its modifiers, if one instruction is the cause.
  std::string Instruction;
};

inline Error refuse(const Twine &Reason, const Twine &Instruction = "") {
  return llvm::make_error<Refusal>(Reason.str(), Instruction.str());
}

struct AsmOperand {
  enum class Use { In, Out, InOut };

  /// The constraint's letter, as the `r` of `"=r"`. It is `?` where an unknown
  /// macro gives the constraint.
  char Class = 'r';
  Use Access = Use::In;
  /// The C++ between the parentheses.
  std::string Text;
  /// The name in `[name] "r"(x)`.
  std::string Name;
  /// Text needs no parentheses after a cast.
  bool IsPostfix = true;
  /// Text needs parentheses to be one argument.
  bool HasComma = false;
  /// To evaluate Text twice, or not at all, makes no difference.
  bool IsPure = true;
};

struct Register {
  std::string Name;
  /// Such as `u32` or `pred`.
  std::string Type;
  /// How many braces were open where it was declared.
  unsigned Depth = 0;
  /// The C++ variable for it, if an earlier statement declared one.
  std::string Variable;
};

/// The registers that are visible between two statements. One statement may
/// open a brace or declare a register, and leave it to the next.
struct Scope {
  std::vector<Register> Registers;
  unsigned Depth = 0;
};

struct Value {
  enum class Kind { Register, AsmOperand, Constant, Sink, Symbol };

  Kind What = Kind::Sink;
  /// Of Program::Registers, or of the asm operands.
  unsigned Index = 0;
  /// A constant as C++, or a symbol: a special register, a label or a variable.
  std::string Text;
  /// Of a constant: `f32`, `f64`, or empty for an integer.
  StringRef Type;
  /// Of a constant that is a plain number.
  std::optional<long long> Number;
  /// As in `!p`.
  bool IsInverted = false;
  /// A video operand's sign and suffix: `-a.b0` has "-b0".
  std::string Selector;
};

struct Operand {
  enum class Shape {
    Scalar,
    Vector,  ///< `{a, b}`
    Pair,    ///< `d|p`
    Address, ///< `[a]` or `[a + 4]`: the base, and any offset.
  };

  Shape What = Shape::Scalar;
  SmallVector<Value, 2> Values;
};

struct Instruction {
  std::string Opcode;
  /// Without their dots.
  SmallVector<std::string, 4> Modifiers;
  std::vector<Operand> Operands;
  /// The `p` of `@p`.
  std::optional<Value> Guard;
  /// Of a branch: the index of its label.
  unsigned Target = 0;

  /// The opcode and the modifiers, as in `ld.global.u32`.
  std::string spelling() const;
  bool has(StringRef Modifier) const;
};

struct Label {
  std::string Name;
  /// The index of the instruction that follows it.
  size_t Position = 0;
};

struct Program {
  /// Those of the scope before, and then all that it declares.
  std::vector<Register> Registers;
  std::vector<Instruction> Instructions;
  std::vector<Label> Labels;
  /// The indexes of the registers that are still visible at its end.
  std::vector<unsigned> Visible;
  unsigned Depth = 0;
};

/// Parses \p Text, in which `%0` is the first of \p Operands.
Expected<Program> parse(StringRef Text, ArrayRef<AsmOperand> Operands,
                        const Scope &Before = {});

} // namespace hipify::ptx

#endif
