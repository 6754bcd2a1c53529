//===- Rules.h - The rules of the token pass --------------------*- C++ -*-===//
//
// A rule is a free function from a file's tokens to edits and findings. It does
// no I/O and keeps no state. Translate.cpp runs the rules in the order below,
// and where two edit one token the earlier wins. Every rule leaves its own
// output as it is.
//
// Most files have nothing for most rules, so a rule starts from
// ParsedFile::uses() or Source::Names and not from a walk over all tokens.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_TRANSLATE_RULES_H
#define HIPIFY_LIB_TRANSLATE_RULES_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"
#include "hipify/Project/FileContext.h"
#include "hipify/Syntax/Declarations.h"
#include "hipify/Syntax/Launch.h"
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
struct Source {
  const ParsedFile &File;
  const FileContext &Context;
  const Mapping &Tables;
  const TranslateOptions &Opts;
  DeviceCode Device;
  std::vector<Launch> Launches;
  std::vector<IncludeLine> Includes;
  /// Sorted by their CUDA spelling.
  std::vector<KnownName> Names;

  const KnownName *known(StringRef Cuda) const;
  /// The uses of known(\p Cuda), if there is one.
  ArrayRef<const Token *> cudaUses(StringRef Cuda) const;
};

/// Protects `// hipify: off` regions, and arms that are for HIP or NVIDIA only.
void protectRegions(const Source &In, Changes &Out);

/// Makes conditionals on CUDA's macros choose a fitting arm under HIP.
void rewriteGuards(const Source &In, Changes &Out);

/// Reports each library that ROCm lacks once, and protects its names.
void reportForeignLibraries(const Source &In, Changes &Out);

/// Sets aside `case` labels that HIP lacks, or that become one enumerator.
void rewriteCaseLabels(const Source &In, Changes &Out);

/// Translates inline PTX, or reports it.
void rewritePtx(const Source &In, Changes &Out);

/// Whether the statement that starts at \p Keyword (`asm`, `__asm__` or
/// `__asm`) is PTX that rewritePtx cannot translate.
bool isUntranslatablePtx(const Source &In, const Token *Keyword);

/// Rewrites `k<<<g, b>>>(args)` as a hipLaunchKernelGGL statement. A launch
/// inside an expression keeps its chevrons, because the macro is a statement.
void rewriteLaunches(const Source &In, Changes &Out);

/// Adapts calls and members whose shape differs in HIP.
void rewriteCalls(const Source &In, Changes &Out);

/// Keeps the values of braced lists with their members, where HIP's struct has
/// them in another order.
void keepMemberOrder(const Source &In, Changes &Out);

/// Reports the user's structs whose size changes with HIP's vector types.
void reportRecordLayouts(const Source &In, Changes &Out);

/// Reports enumerations and handles that are used as numbers, where ROCm's have
/// other values or are pointers.
void reportUsesAsNumbers(const Source &In, Changes &Out);

/// Does what a rename cannot to keep a warp 32 lanes wide or, with native
/// warps, reports what assumes that. With native warps this rule alone deals
/// with the names that warp.h supplies.
void rewriteWarps(const Source &In, Changes &Out);

/// Asks for CUDA's overloads of min, max and their kin where they are called.
void supplyHostMath(const Source &In, Changes &Out);

/// Makes the user's vector operators and atomics win over HIP's.
void preferOwnOverloads(const Source &In, Changes &Out);

/// Repeats `__host__` and `__device__` of a prototype in its definition.
void completeExecutionSpaces(const Source &In, Changes &Out);

/// Gives braces that fill a vector every member, as HIP's constructors need.
void fillVectorBraces(const Source &In, Changes &Out);

/// Spells out conversions to dim3 and uint3.
void convertExtents(const Source &In, Changes &Out);

/// Rewrites what nvcc accepts and Clang does not.
void rewriteDialect(const Source &In, Changes &Out);

/// Whether rewriteDialect removes the qualifier \p Name, which HIP lacks.
bool isDroppedQualifier(StringRef Name);

/// Reports device code that counts on how NVIDIA schedules a warp's lanes.
void reportScheduling(const Source &In, Changes &Out);

/// Reports what is tied to NVIDIA's GPUs, binaries or tools.
void reportHazards(const Source &In, Changes &Out);

/// Reports tests of a device's compute capability.
void reportCapabilityTests(const Source &In, Changes &Out);

/// Translates names that `##` builds.
void rewritePastes(const Source &In, Changes &Out);

/// Renames each of Source::Names that no earlier rule has taken, or reports it.
void rewriteNames(const Source &In, Changes &Out);

/// Maps the paths of CUDA's headers.
void rewriteIncludes(const Source &In, Changes &Out);

} // namespace hipify

#endif
