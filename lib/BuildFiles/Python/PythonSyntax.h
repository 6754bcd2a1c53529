//===- PythonSyntax.h - Tokens and statements of a Python file --*- C++ -*-===//
//
// Any bytes are read, in linear time, and nothing is run. All results are
// slices of the text. The rules are those of "Lexical analysis" in Python's
// reference.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_BUILDFILES_PYTHON_PYTHONSYNTAX_H
#define HIPIFY_LIB_BUILDFILES_PYTHON_PYTHONSYNTAX_H

#include "hipify/Core/SourceText.h"

namespace hipify {

struct PythonToken {
  enum class Kind { Name, Number, String, Operator, Open, Close, End };

  Kind What = Kind::End;
  StringRef Text;
  /// Of a string: what lies between its quotes, with escapes as written.
  StringRef Contents;
  /// Of a bracket: the distance to its partner, or zero.
  ptrdiff_t Partner = 0;

  /// Whether this is the name, keyword, operator or bracket \p Spelling.
  bool is(StringRef Spelling) const { return Text == Spelling; }
  bool isName() const { return What == Kind::Name; }
  bool isString() const { return What == Kind::String; }
  bool isString(StringRef Value) const {
    return isString() && Contents == Value;
  }
  bool isEnd() const { return What == Kind::End; }
  /// Whether this opens a pair of brackets.
  bool opens() const { return Partner > 0; }
  const PythonToken *partner() const { return this + Partner; }
  /// The token after this one or, if this opens a pair, after the pair.
  const PythonToken *nextSibling() const {
    return this + (opens() ? Partner : 0) + 1;
  }
};

using PythonTokens = ArrayRef<PythonToken>;

/// A logical line, or a part of one that `;` or a block's `:` ends.
struct PythonStatement {
  PythonTokens Tokens; ///< Never empty.
  /// Its column. After `if x:` on the same line, that of the `if` and one more.
  size_t Indent = 0;
  /// How many of the following statements are in its block, at any depth.
  size_t BlockSize = 0;

  StringRef text() const {
    return span(Tokens.front().Text, Tokens.back().Text);
  }
  bool startsBlock() const { return Tokens.back().is(":"); }
  ArrayRef<PythonStatement> block() const { return {this + 1, BlockSize}; }
};

class PythonFile {
public:
  explicit PythonFile(StringRef Text);
  PythonFile(const PythonFile &) = delete;

  /// An End token follows each statement. Several more lie before the first and
  /// after the last, so a rule may look four tokens ahead or back.
  PythonTokens tokens() const {
    return PythonTokens(Tokens).drop_front(Margin).drop_back(Margin);
  }
  ArrayRef<PythonStatement> statements() const { return Statements; }
  /// The first quote or bracket that is never closed, or nothing.
  StringRef unclosed() const { return Unclosed; }

private:
  friend class PythonLexer;
  static constexpr size_t Margin = 5;

  std::vector<PythonToken> Tokens;
  std::vector<PythonStatement> Statements;
  StringRef Unclosed;
};

inline StringRef textOf(PythonTokens Range) {
  return span(Range.front().Text, Range.back().Text);
}

/// The first token of \p Range outside brackets that is \p Spelling, or null.
const PythonToken *findOutsideBrackets(PythonTokens Range, StringRef Spelling);

/// The tokens from \p First up to the next comma, closing bracket or end of the
/// statement, outside brackets.
PythonTokens expressionAt(const PythonToken *First);

/// The items between the bracket \p Open and its partner. A comprehension is
/// one.
SmallVector<PythonTokens, 8> itemsOf(const PythonToken *Open);

/// Whether the `[` \p Open starts a list, and not a subscript.
bool startsList(const PythonToken *Open);

} // namespace hipify

#endif
