//===- ValueType.h - What kind of value an expression is --------*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_VALUETYPE_H
#define HIPIFY_SYNTAX_VALUETYPE_H

#include "hipify/Core/LLVM.h"
#include <string>

namespace hipify {

class Token;

/// A type with its aliases resolved, and without qualifiers and references.
struct Type {
  /// The last word of its name: `thread_block_tile` for
  /// `cg::thread_block_tile<32>`. A number is one of `bool`, `char`, `short`,
  /// `int`, `unsigned`, `long`, `unsigned long`, `float` and `double`, or just
  /// `number`. The user's unscoped enumerations count as `int`.
  std::string Name;
  /// How often `*` or `[]` leads from the value to a Name. A standard container
  /// counts as a pointer to its elements.
  unsigned Pointers = 0;
  /// The user defines it, so it is not a library's type of the same name.
  bool IsUsers = false;
  /// The `{` of its definition, if that is in this file.
  const Token *Body = nullptr;

  bool is(StringRef LibraryType) const {
    return !Pointers && !IsUsers && Name == LibraryType;
  }
  bool isNumber() const;
  bool operator==(const Type &Other) const {
    return Name == Other.Name && Pointers == Other.Pointers &&
           IsUsers == Other.IsUsers && Body == Other.Body;
  }
};

/// The types that a value may have. There are several if `#if` arms or
/// overloads disagree, and none if the tokens cannot tell.
class ValueType {
public:
  ValueType() = default;
  ValueType(Type Only) : Choices{std::move(Only)} {}
  static ValueType named(StringRef Name) { return Type{Name.str()}; }

  ArrayRef<Type> choices() const { return Choices; }
  bool isKnown() const { return !Choices.empty(); }
  /// Whether it is known, and \p Holds for each choice.
  template <class Predicate> bool isAlways(Predicate Holds) const {
    return isKnown() && llvm::all_of(Choices, Holds);
  }
  bool is(StringRef LibraryType) const {
    return isAlways([&](const Type &T) { return T.is(LibraryType); });
  }
  bool isNumber() const {
    return isAlways([](const Type &T) { return T.isNumber(); });
  }

  /// With \p Levels more of pointer, or fewer if that is negative.
  ValueType withPointers(int Levels) const;

  /// The choices of all that \p TypeOf gives for \p Items. It is unknown if one
  /// of them is.
  template <class Range, class Function>
  static ValueType anyOf(const Range &Items, Function TypeOf) {
    ValueType Result;
    for (const auto &Item : Items)
      if (!Result.add(TypeOf(Item)))
        return {};
    return Result;
  }

  static ValueType either(ValueType A, const ValueType &B) {
    return A.isKnown() && A.add(B) ? A : ValueType();
  }

  /// As in `float *` or `float2|double2`, and `?` if it is unknown.
  std::string str() const;

private:
  bool add(const ValueType &Other);

  SmallVector<Type, 1> Choices;
};

/// Whether \p Word is a keyword for a number, such as `unsigned` or `float`.
bool isNumberKeyword(StringRef Word);

/// The Type::Name of such a keyword, or of a standard alias such as `size_t`.
/// It is empty for any other word.
StringRef numberName(StringRef Word);

} // namespace hipify

#endif
