//===- Resolver.h - What a name refers to, and its type ---------*- C++ -*-===//
//
// This is the token pass's only source of such answers. It follows C++'s scopes
// as far as tokens show them, with no preprocessor and no templates
// instantiated. Where that is not enough it says so, and a rule must then not
// edit.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_SYNTAX_RESOLVER_H
#define HIPIFY_SYNTAX_RESOLVER_H

#include "hipify/Syntax/Exports.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {

/// What the resolver knows beyond its own file. By default, nothing.
class Environment {
public:
  virtual ~Environment() = default;

  /// The declarations of \p Name in the other files that this one sees.
  virtual SmallVector<const ExportedDeclaration *, 2>
  declarations(StringRef /*Name*/) const {
    return {};
  }
  virtual bool isLibraryName(StringRef /*Name*/) const { return false; }
  /// Whether a library has a type called \p Name.
  virtual bool isLibraryType(StringRef /*Name*/) const { return false; }
  /// The type of a library's variable, or of the result of its function.
  virtual ValueType libraryValue(const Token * /*Use*/,
                                 const Resolver &) const {
    return {};
  }
  /// The same for a member of a library's type.
  virtual ValueType libraryMember(StringRef /*Type*/,
                                  StringRef /*Member*/) const {
    return {};
  }
};

/// It works lazily and caches, so it suits one thread only.
class Resolver {
public:
  explicit Resolver(const ParsedFile &File);
  /// \p Outside must outlive the resolver.
  Resolver(const ParsedFile &File, const Environment &Outside)
      : File(File), Outside(Outside) {}

  const ParsedFile &file() const { return File; }
  const Environment &environment() const { return Outside; }

  using Candidates = SmallVector<Declaration, 1>;

  /// The declarations that \p Name may refer to where it stands. There are
  /// several for overloads and for the arms of an `#if`. There are none for a
  /// library's name, or if the tokens do not tell.
  ///   float4 v;  { float v; }  use(v);   // the first one
  Candidates lookup(const Token *Name) const;
  /// The same, as if no macro had that name.
  Candidates lookupPastMacros(const Token *Name) const;
  /// The parameter, local variable or member of an enclosing class that the
  /// bare \p Name refers to. It is much cheaper than lookup().
  Candidates lookupLocal(const Token *Name) const;
  /// This file's #define and #undef lines for \p Name, in order.
  ArrayRef<const Directive *> macroLines(StringRef Name) const {
    return macrosOf(Name).MacroLines;
  }
  /// This file's last #define or #undef of \p Name before it, or null.
  const Directive *macroLineBefore(const Token *Name) const;
  /// Whether \p Name is a macro that may expand to a list with commas.
  bool isListMacro(const Token &Name) const;
  /// The Specifier that \p Word is, or those that it may expand to if it
  /// is a macro for nothing but the start of a plain declaration.
  unsigned specifiersOf(const Token &Word) const;
  /// The occurrences of \p Name that refer to what it does.
  std::vector<const Token *> usesOf(const Token *Name) const;

  ValueType typeOf(TokenRange Expression) const;
  /// The type of the name, call, member or element that ends at \p Last.
  ValueType typeOfOperand(const Token *Last) const;
  /// Of a variable, of a function's result, or what an alias stands for.
  ValueType typeOf(const Declaration &Decl) const;
  /// The type that is spelled up to \p Last, as `const float4 *` is.
  ValueType typeEndingAt(const Token *Last) const;
  /// Whether \p Name is a type's, and not a value's.
  bool namesType(const Token *Name) const;
  bool namesType(const Declaration &Decl) const;
  /// Whether \p Decl is known to be a compile-time constant.
  bool isConstant(const Declaration &Decl) const;
  /// The type of the member that the first value in braces goes to. It is
  /// unknown unless \p Class is a plain struct of the user's.
  ValueType firstMemberOf(const Type &Class) const;

private:
  friend class ExpressionTyper;

  /// This file's declarations of one name, each list in the order of the text.
  struct NameIndex {
    /// Those in blocks and classes, and for each the index of the nearest
    /// earlier one that it hides, or -1.
    std::vector<Declaration> Local;
    std::vector<int> Hidden;
    /// Those outside functions, by Owner.
    std::multimap<StringRef, Declaration> ByOwner;
    std::vector<const Directive *> MacroLines;
    SmallVector<const ExportedDeclaration *, 2> Exported;
    bool HasDeclarations = false, HasExported = false;
  };

  /// A `using namespace Owner;` or, with a Name, a `using Owner::Name;`.
  struct Using {
    StringRef Extent, Owner, Name;
  };

  /// Counts one more level of recursion while it lives.
  class Descent {
  public:
    explicit Descent(const Resolver &Names);
    ~Descent() { --Depth; }
    bool isTooDeep() const;

  private:
    const Resolver &Names;
    unsigned &Depth;
  };

  /// The first is sure to fill in only MacroLines, which costs less.
  NameIndex &macrosOf(StringRef Name) const;
  NameIndex &indexOf(StringRef Name) const;
  ArrayRef<const ExportedDeclaration *> exported(StringRef Name) const;
  ArrayRef<Using> usings() const;
  Candidates macrosAt(const Token *Name, const Token *Place) const;
  Candidates localsAt(StringRef Name, const Token *Place) const;
  Candidates lookupAt(const Token *Name, const Token *Place,
                      bool SeesMacros) const;
  Candidates lookupOutsideFunctions(StringRef Name, const Token *Place) const;
  Candidates ownedBy(StringRef Owner, StringRef Name, const Token *Place) const;
  Candidates membersOf(const Type &Class, StringRef Name) const;
  SmallVector<StringRef, 4> withBases(StringRef Class) const;
  /// The uses of the macro whose body holds \p Tok.
  SmallVector<const Token *, 4> expansionsOf(const Token *Tok) const;

  ValueType computeType(const Declaration &Decl) const;
  ValueType typeOfMacro(const Directive &Define) const;
  ValueType typeOfArguments(const Token *Parameter) const;
  ValueType deducedType(const Token *Name) const;
  ValueType classType(const Token *Brace) const;
  ValueType typeNamed(const Token *Word) const;
  ValueType imported(const ValueType &Written) const;

  const ParsedFile &File;
  const Environment &Outside;
  mutable llvm::StringMap<NameIndex> Indexes;
  /// One look-up asks for the same name many times.
  mutable llvm::StringMapEntry<NameIndex> *Latest = nullptr;
  mutable std::optional<std::vector<Using>> Usings;
  mutable llvm::DenseMap<const Token *, ValueType> DeclaredTypes;
  mutable unsigned Depth = 0;
  /// The steps taken for the current question.
  mutable unsigned Steps = 0;
};

/// The classes that the one whose body starts at \p Brace derives from.
SmallVector<StringRef, 2> baseClasses(const Token *Brace);

/// The `{` of the class or enumeration that \p Name names in its definition, or
/// null.
const Token *classBody(const Token *Name);

/// Whether \p Define expands to several items with commas between them.
bool expandsToList(const Directive &Define);

} // namespace hipify

#endif
