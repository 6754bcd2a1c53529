//===- ParsedFile.h - A file's tokens, directives and brackets --*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_PARSEDFILE_H
#define HIPIFY_SYNTAX_PARSEDFILE_H

#include "hipify/Syntax/Token.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include <bitset>
#include <deque>

namespace hipify {

/// Brackets or conditionals that nest deeper are refused.
inline constexpr unsigned MaxNesting = 1024;

struct Arm;

struct Directive {
  enum class Kind {
    If,
    Ifdef,
    Ifndef,
    Elif,
    Elifdef,
    Elifndef,
    Else,
    Endif,
    Define,
    Undef,
    Include,
    Pragma,
    Message, ///< #error and #warning.
    Other,
  };

  Kind What = Kind::Other;
  /// From the `#` through the line end, if there is one.
  StringRef Text;
  /// What follows the directive's name. Operands.end() is an end marker.
  TokenRange Operands;
  /// The arm that holds it. That of #else or #endif is the one around the #if.
  const Arm *Parent = nullptr;
  /// The first token of code after it, or the end marker.
  const Token *NextCode = nullptr;

  /// The name that it defines, undefines or tests, if it does.
  StringRef macroName() const;
  /// Of a #define: the tokens between its parentheses, and its body.
  bool isFunctionLike() const;
  TokenRange macroParameters() const;
  TokenRange macroBody() const;
  /// Of an #include: the slice between the quotes or angle brackets. It is
  /// empty if a macro names the header.
  StringRef includedPath() const;
  bool isAngled() const;
};

/// One arm of a conditional.
struct Arm {
  const Directive *Head = nullptr; ///< Its #if, #elif or #else.
  StringRef Body;
  const Arm *Parent = nullptr;
  const Arm *First = nullptr; ///< The first arm of its conditional.
  const Arm *Next = nullptr;
};

/// An identifier and all its occurrences, in the order of the text. Those in
/// an #error or #warning are prose, and are left out.
struct Symbol {
  StringRef Name; ///< Without any line splice.
  ArrayRef<const Token *> Uses;
};

/// The raw tokens of a file: every arm of every conditional and every macro
/// body, with no macro expanded and no header read.
class ParsedFile {
public:
  /// \p Text must be followed by a NUL, and outlive the result. The only
  /// failure is nesting beyond MaxNesting.
  static Expected<ParsedFile> parse(StringRef Text);

  ParsedFile(ParsedFile &&) = default;

  StringRef text() const { return Text; }
  /// The tokens outside directives.
  TokenRange code() const { return TokenRange(Code).drop_front().drop_back(); }
  ArrayRef<Directive> directives() const { return Directives; }
  /// In the order of their heads.
  const std::deque<Arm> &arms() const { return Arms; }

  /// In the order of their first occurrence.
  ArrayRef<Symbol> symbols() const { return Symbols; }
  ArrayRef<const Token *> uses(StringRef Name) const {
    return Name.empty() || !Shapes[shapeOf(Name)] ? ArrayRef<const Token *>()
                                                  : findUses(Name);
  }
  /// Those that start in \p Range, a slice of text().
  ArrayRef<const Token *> usesIn(StringRef Range, StringRef Name) const;

  /// The string literals of code(), and its `<`, `<<` and `<<<`.
  ArrayRef<const Token *> strings() const { return Strings; }
  ArrayRef<const Token *> lessSigns() const { return LessSigns; }

  /// The directive whose text holds \p At, or null.
  const Directive *directiveAt(StringRef At) const;
  /// The innermost arm whose body holds \p At, or null.
  const Arm *armAt(StringRef At) const;
  /// The arm that \p Head starts; null for a stray #elif.
  const Arm *armOpenedBy(const Directive &Head) const {
    const Arm *A = ArmAfter[&Head - Directives.data()];
    return A && A->Head == &Head ? A : nullptr;
  }
  /// The arm of a `#ifndef X`, `#define X` guard around the whole file, or
  /// null.
  const Arm *includeGuard() const;

  /// The innermost bracket of the same run that is open at \p Tok, or null.
  const Token *enclosing(const Token *Tok) const;
  /// The first bracket or conditional directive with no partner, or nothing.
  StringRef firstUnbalanced() const { return Unbalanced; }

private:
  friend class Tokenizer;
  friend class Nester;

  struct Opening {
    const Token *Bracket;
    int Parent; ///< An index of the same list, or -1.
  };

  /// Rules ask each file for hundreds of names that it lacks. A name's length
  /// and its first and last letters rule out most, with no look-up.
  static constexpr unsigned ShapeCount = 4096;
  static unsigned shapeOf(StringRef Name) {
    return (Name.size() * 601 + uint8_t(Name.front()) * 37 +
            uint8_t(Name.back())) %
           ShapeCount;
  }

  explicit ParsedFile(StringRef Text) : Text(Text) {}
  ArrayRef<const Token *> findUses(StringRef Name) const;
  const Directive *lastDirectiveFrom(const char *At) const;

  StringRef Text;
  SmallVector<Token, 0> Code;
  SmallVector<Token, 0> DirectiveTokens;
  std::vector<Directive> Directives;
  std::deque<Arm> Arms;
  /// For each directive, the arm that is open after it.
  std::vector<const Arm *> ArmAfter;
  std::vector<Opening> CodeOpenings;
  std::vector<Opening> DirectiveOpenings;
  std::vector<Symbol> Symbols;
  SmallVector<const Token *, 0> AllUses;
  std::vector<const Token *> Strings;
  std::vector<const Token *> LessSigns;
  llvm::DenseMap<uint64_t, unsigned> SymbolIndex; ///< By symbolKey().
  std::bitset<ShapeCount> Shapes;
  std::deque<std::string> SplicedNames;
  StringRef Unbalanced;
};

} // namespace hipify

#endif
