//===- Exports.h - The declarations that other files see --------*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_EXPORTS_H
#define HIPIFY_SYNTAX_EXPORTS_H

#include "hipify/Syntax/Declarations.h"
#include "hipify/Syntax/ValueType.h"
#include <map>

namespace hipify {

class Resolver;

/// Bits for the words that say where a function runs and how it is linked.
enum Specifier : unsigned {
  HostSpecifier = 1 << 0,
  DeviceSpecifier = 1 << 1,
  /// `inline`, `static` or the like: each unit has its own definition.
  LocalSpecifier = 1 << 2,
};

/// A declaration outside any function. It holds nothing of its file's text.
struct ExportedDeclaration {
  Declaration::Kind What;
  ScopeKind Scope;
  std::string Owner;
  /// Of a variable, of a function's result, or what an alias stands for.
  ValueType Value;
  /// Of a class: its bases and, if braces fill its members, the first of those.
  std::vector<std::string> Bases;
  ValueType FirstMember;
  bool NamesType = false;
  bool IsConstant = false;
  /// Of a macro: it has parameters; it expands to a list with commas.
  bool IsFunctionLike = false;
  bool IsList = false;
  /// Of a macro: Resolver::specifiersOf() its name.
  unsigned Specifiers = 0;
  /// Of a function or macro: it computes nothing. See Placeholders.h.
  bool IsPlaceholder = false;
};

using ExportedNames =
    std::multimap<std::string, ExportedDeclaration, std::less<>>;

/// The key for each `using namespace Owner;` at file scope.
inline constexpr StringRef UsingDirectiveKey = "using namespace";

/// Each level holds the one before. Less saves time and memory.
enum class ExportLevel {
  Aliases, ///< Other names for types, and macros that are lists or empty.
  Classes, ///< The names of classes, but not their members.
  All,
};

/// \p AlsoExport picks further names, whatever the level.
ExportedNames exportNames(const Resolver &Names, ExportLevel Level,
                          ArrayRef<StringRef> AlsoExport = {});

} // namespace hipify

#endif
