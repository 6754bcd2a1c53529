//===- Expression.h - The C++ of one instruction ----------------*- C++ -*-===//

#ifndef HIPIFY_LIB_PTX_EXPRESSION_H
#define HIPIFY_LIB_PTX_EXPRESSION_H

#include "Selection.h"
#include "hipify/Ptx/Lowering.h"

namespace hipify::ptx {

/// The C++ that stands for a register or an asm operand.
struct Place {
  std::string Text;
  /// It has exactly the type of Storage::typeOf. The user's own expression has
  /// only that size: a `"l"` may be signed, or a pointer.
  bool IsExact = true;
  bool IsPostfix = true;
  bool HasComma = false;
};

/// Writes instructions, given a place for each value.
class ExpressionWriter {
public:
  ExpressionWriter(const Storage &Values, const Surroundings &Around,
                   Lowered &Out)
      : Values(Values), Around(Around), Out(Out) {}

  std::vector<Place> Registers, AsmOperands;
  std::string Carry;
  /// A name for the results of an instruction that has several.
  std::string Results;

  /// One statement, or for several results a declaration and assignments.
  std::vector<std::string> statements(const Instruction &Given,
                                      const Selection &Chosen);
  std::string condition(const Value &Guard);

private:
  /// Where a value stands, which decides its casts and parentheses.
  enum class Position {
    Operator,      ///< Beside an operator.
    TypedArgument, ///< An argument whose type picks the function.
    Argument,      ///< An argument that is converted to the wanted type.
    Element,       ///< An argument that is cast to the wanted type.
  };

  Place placeOf(const Value &Given);
  std::string read(const Value &Given, const Type &Wanted, Position At);
  std::string address(const BoundOperand &Bound, bool IsOpaque);
  std::string operand(const Instruction &Given, const BoundOperand &Bound,
                      Position At);
  std::string fillIn(const Instruction &Given, const Selection &Chosen);
  std::string assign(const Value &To, const Type &Made, std::string Text);

  const Storage &Values;
  const Surroundings &Around;
  Lowered &Out;
};

} // namespace hipify::ptx

#endif
