//===- Declarations.h - Scopes, and what a name declares --------*- C++ -*-===//
//
// These read only the tokens around one place. Resolver.h builds on them to say
// what a name refers to.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_SYNTAX_DECLARATIONS_H
#define HIPIFY_SYNTAX_DECLARATIONS_H

#include "hipify/Syntax/ParsedFile.h"
#include <optional>

namespace hipify {

enum class ScopeKind {
  File, ///< Also `extern "C"` blocks and unnamed namespaces.
  Namespace,
  Class,
  Enum,
  Block,
  Initializer,
};

/// What the `{` \p Brace opens.
ScopeKind scopeKind(const ParsedFile &File, const Token *Brace);

/// The namespace or class whose names are in scope inside \p Brace: the one
/// that it opens or, for the body of `R Owner::f()`, Owner. It may be empty.
StringRef ownerName(const ParsedFile &File, const Token *Brace);

struct ExportedDeclaration;

struct Declaration {
  enum class Kind {
    Macro,
    MacroParameter,
    Type,
    Function,
    Variable,
    Enumerator
  };

  Kind What;
  /// Parameters and template parameters count as Block.
  ScopeKind Scope;
  /// The text in which the bare name refers to this declaration.
  StringRef Extent;
  /// Null if the declaration is in another file. Then Exported is set.
  const Token *Name = nullptr;
  const ExportedDeclaration *Exported = nullptr;
  /// Of a function: the `{` of its body, or null.
  const Token *Body = nullptr;
  /// The class or namespace that it belongs to. Only the Resolver sets it.
  StringRef Owner;
  bool IsTemplateParameter = false;
  /// A macro could make it something else: it stands in a macro's body, or is
  /// `Word name(x);` in a block.
  bool IsTentative = false;
};

/// What \p Name declares, if the tokens around it read like a declaration. A
/// forward declaration of a class is none.
std::optional<Declaration> possibleDeclarationAt(const ParsedFile &File,
                                                 const Token *Name);

/// The same, without tentative declarations and the parameters of macros.
std::optional<Declaration> declarationAt(const ParsedFile &File,
                                         const Token *Name);

/// The name of the class or namespace that \p Decl belongs to, if any.
StringRef ownerOf(const ParsedFile &File, const Declaration &Decl);

/// The first token of the declaration or parameter that declares \p Name.
const Token *declarationBegin(const ParsedFile &File, const Token *Name);

/// The token after any `template <...>` at \p Begin.
const Token *skipTemplateHeaders(const Token *Begin);

/// `a`, if \p Name is `b` in `int a = 0, b;`. Otherwise null.
const Token *firstDeclarator(const ParsedFile &File, const Token *Name);

/// Whether \p Word, such as `__shared__`, is in the declaration of \p Name.
bool hasSpecifier(const ParsedFile &File, const Token *Name, StringRef Word);

/// The `{` that starts the body after the parameter list \p Open, or null.
const Token *functionBody(const Token *Open);

/// A function or lambda that is defined with `__global__` or `__device__`,
/// directly or through a macro of the same file.
struct DeviceFunction {
  const Token *Parameters; ///< The `(`.
  const Token *Body;       ///< The `{`, which has a partner.
  bool IsHostToo;
};

class DeviceCode {
public:
  explicit DeviceCode(const ParsedFile &File);

  /// The outermost ones outside directives, in the order of the text.
  ArrayRef<DeviceFunction> functions() const { return Functions; }
  /// The one whose parameters or body hold \p Tok, or null.
  const DeviceFunction *around(const Token *Tok) const;

private:
  std::vector<DeviceFunction> Functions;
};

} // namespace hipify

#endif
