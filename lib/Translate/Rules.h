//===- Rules.h - What a rule of the token pass works with -------*- C++ -*-===//
//
// A rule is a function from a file's tokens to edits and findings:
//
//   void myRule(const RuleContext &In, Changes &Out);
//
// It has a file of its own, and a line in Rules.def. It does no I/O, keeps no
// state, and leaves its own output unchanged when it is run again.
//
// Most files have nothing for most rules, so a rule starts from
// ParsedFile::uses() or RuleContext::Names, and not from a walk over all
// tokens.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_TRANSLATE_RULES_H
#define HIPIFY_LIB_TRANSLATE_RULES_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"
#include "hipify/Project/FileContext.h"
#include "hipify/Syntax/BracedLists.h"
#include "hipify/Syntax/Launch.h"
#include "hipify/Syntax/Resolver.h"
#include "hipify/Translate/Options.h"

namespace hipify {

/// A name of our tables, and those of its occurrences that mean CUDA's: not the
/// user's variables, members or functions of the same spelling. Of a qualified
/// name, the occurrences are its last part.
struct KnownName {
  NameRow Row;
  SmallVector<const Token *, 4> Uses;
  /// The user declares a stand-in for it, which is renamed along.
  bool HasStandIn = false;
};

/// The use in `namespace cub = hipcub;`, by which HIP code keeps CUDA's name
/// for a namespace; or null.
const Token *aliasForHip(const KnownName &Name);

struct IncludeLine {
  const Directive *Line;
  const IncludeContext *Context;
  /// Empty for the project's own headers, and those that are not CUDA's.
  std::optional<HeaderRow> Row;
};

/// All that a rule knows.
struct RuleContext {
  const ParsedFile &File;
  const FileContext &Context;
  const Mapping &Tables;
  const TranslateOptions &Opts;
  /// Says what a name refers to, and what type an expression has.
  const hipify::Resolver &Resolver;
  DeviceCode Device;
  std::vector<Launch> Launches;
  std::vector<IncludeLine> Includes;
  /// Sorted by their CUDA spelling.
  std::vector<KnownName> Names;
  mutable std::optional<std::vector<BracedList>> CachedLists;
  /// It has native warps because its own arm for AMD counts on them.
  bool IsWrittenForWavefronts = false;

  const KnownName *known(StringRef Cuda) const;
  /// The uses of known(\p Cuda), if there is one.
  ArrayRef<const Token *> cudaUses(StringRef Cuda) const;
  /// The row of \p T, if that is CUDA's type and no pointer to one.
  std::optional<NameRow> cudaType(const Type &T) const;
  /// The number of members if \p T is `float4`, `cuComplex` or the like, else
  /// 0.
  unsigned vectorLength(const Type &T) const;
  /// The braced lists whose type is known, if one could be CUDA's.
  ArrayRef<BracedList> bracedLists() const;
  /// The bare names of type \p Type in code, among those that are \p Wanted.
  std::vector<const Token *>
  variablesOf(const KnownName &Type,
              llvm::function_ref<bool(const Token *)> Wanted) const;
  /// Whether the file may see \p Header, through its includers or its includes.
  bool sees(StringRef Header) const;
};

using Source = RuleContext;

/// Runs the rules of Rules.def that are not disabled.
void runRules(const RuleContext &In, Changes &Out);

/// Credits the coming edits to the rule \p Name. Returns whether it may run.
bool beginRule(StringRef Name, const TranslateOptions &Opts, Changes &Out);

/// Reports that \p What, at \p At, would need the support header \p Header.
void reportNeedsSupport(StringRef What, StringRef Header, StringRef At,
                        Changes &Out);

/// Makes \p Patches, which use \p Header, or without support headers reports
/// that \p What needs it. Returns whether the edit was made.
bool editWithSupport(const RuleContext &In, ArrayRef<Patch> Patches,
                     StringRef Header, StringRef What, StringRef At,
                     Changes &Out);

/// Removes \p Word and the spaces after it. Returns whether the edit was made.
bool removeWord(const Token *Word, Changes &Out);

/// Whether the statement that starts at \p Keyword (`asm`, `__asm__` or
/// `__asm`) is PTX that the rule `inline-ptx` cannot translate.
bool isUntranslatablePtx(const RuleContext &In, const Token *Keyword);

/// Whether the rule `nvcc-hints` removes the qualifier \p Name.
bool isDroppedQualifier(StringRef Name);

} // namespace hipify

#endif
