//===- Declarations.h - Scopes and what a file declares ---------*- C++ -*-===//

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

struct Declaration {
  enum class Kind { Macro, Type, Function, Variable, Enumerator };

  Kind What;
  /// Parameters and template parameters count as Block.
  ScopeKind Scope;
  /// The text in which the bare name refers to this declaration.
  StringRef Extent;
  /// Of a function: the `{` of its body, or null.
  const Token *Body = nullptr;
};

/// What \p Name declares, if the tokens around it read like a declaration. A
/// forward declaration of a class is none, and in a macro's body nothing is.
std::optional<Declaration> declarationAt(const ParsedFile &File,
                                         const Token *Name);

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
