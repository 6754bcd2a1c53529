//===- Macros.h - Expands the macros in an asm statement --------*- C++ -*-===//
//
// Just enough of a preprocessor for the macros that build a template or a list
// of operands. It knows one file, and all of a macro's definitions there.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_PTX_MACROS_H
#define HIPIFY_LIB_PTX_MACROS_H

#include "hipify/Ptx/Asm.h"
#include <map>

namespace hipify::ptx {

/// A token, from the file or made by `#` or `##`.
struct Piece {
  tok::TokenKind Kind;
  std::string Text;
  const Token *Source = nullptr;
  /// It was passed through a macro, so that `#` sees its expansion.
  bool IsPrescanned = false;
  /// It comes from a use of the macro that holds the statement.
  bool IsFromUse = false;

  bool isString() const { return tok::isStringLiteral(Kind); }
  bool isName() const { return Kind == tok::raw_identifier; }
};
using Pieces = std::vector<Piece>;

Pieces piecesOf(TokenRange Tokens);

/// The number of pieces from the bracket at the front of \p Rest through its
/// partner, or all of them if it has none.
size_t bracketLength(ArrayRef<Piece> Rest);

/// The characters that the string literal \p Spelling stands for.
std::string literalContents(StringRef Spelling);

/// Steps through every combination of some choices, which are only found out
/// while one combination is tried.
class Choices {
public:
  /// A number below \p Count, which is the same for \p Topic until next().
  size_t choose(const void *Topic, size_t Count);
  /// Moves to the next combination, if there is one.
  bool next();

private:
  struct Choice {
    const void *Topic;
    size_t Index, Count;
  };
  SmallVector<Choice, 4> Made;
};

class MacroExpander {
public:
  /// \p At is the statement's keyword.
  MacroExpander(const ParsedFile &File, const Token *At, Stringized Mode,
                Choices &Chooser);

  /// Takes the token or macro call at the front of \p Rest, and expands it.
  Pieces takeExpansion(ArrayRef<Piece> &Rest);

  bool isMacro(StringRef Name) const { return !definitions(Name).empty(); }

  /// The C++ for which `%[hipify_0]` and so on stand in the expansions.
  std::vector<Pieces> Numbers;
  /// A definition or a use in another file could give other expansions.
  bool IsOpenEnded = false;
  /// The expansion was cut short for its size.
  bool IsTooLarge = false;

private:
  using Arguments = std::map<StringRef, Pieces>;

  SmallVector<const Directive *, 2> definitions(StringRef Name) const;
  const Directive *chosenDefinition(StringRef Name);
  std::vector<Arguments> usesOfHolder() const;
  bool isNumber(ArrayRef<Piece> Argument) const;
  Piece stringize(ArrayRef<Piece> Argument);
  Pieces substitute(ArrayRef<Piece> Body, const Arguments &Given);
  void expand(ArrayRef<Piece> Rest, bool InsideBrackets, Pieces &Out);

  const ParsedFile &File;
  const Token *At;
  Stringized Mode;
  Choices &Chooser;
  /// The macro whose body holds the statement, and its parameters.
  const Directive *Holder;
  SmallVector<StringRef, 8> Parameters;
  SmallVector<const Directive *, 4> Active;
  size_t Steps = 0;
};

} // namespace hipify::ptx

#endif
