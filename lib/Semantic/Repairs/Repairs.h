//===- Repairs.h - The fixes that need types --------------------*- C++ -*-===//
//
// A repair is a free function from one parse to the fixes that it proposes. It
// need not prove that they compile: RepairLoop.cpp parses again, and takes back
// a fix that adds an error or leaves its own. It must see to it that a fix
// which compiles means what the CUDA code meant, or says so in its finding.
//
// Where two propose a fix at one place, the one declared first is tried first.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_SEMANTIC_REPAIRS_H
#define HIPIFY_LIB_SEMANTIC_REPAIRS_H

#include "Frontend/Diagnostics.h"
#include "Frontend/Locator.h"
#include "Frontend/Parse.h"
#include "hipify/Syntax/ParsedFile.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace hipify {

class Nodes;

struct Proposal {
  /// The error that it must end. Null if the code compiles, and is wrong.
  const Diagnosed *Cures;
  /// The slice that the finding points at.
  StringRef At;
  std::string Message;
  /// If one has a null slice, or text that may not change, none is made.
  Patches Changes;
  StringRef Finding = "repaired";
  /// The support header that the patches need.
  StringRef Support;
};

/// One parse, as the repairs see it.
class Workshop {
public:
  Workshop(const ParseSetting &Setting, const Locator &Map,
           ArrayRef<Diagnosed> Errors, Verdict &Out)
      : Setting(Setting), Map(Map), Errors(Errors), Out(Out) {}

  const ParseSetting &Setting;
  const Locator &Map;
  const ArrayRef<Diagnosed> Errors;

  void propose(const Proposal &P);

  /// The file and the raw token at \p Loc: null unless the project spells it.
  const ParsedFile *fileAt(clang::SourceLocation Loc);
  const Token *token(clang::SourceLocation Loc);
  /// What the user wrote where \p Slice now is.
  StringRef original(StringRef Slice) const;
  /// Whether the file that holds \p Slice was CUDA, and not HIP already.
  bool wasCuda(StringRef Slice) const;
  /// Whether its warps have the hardware's width.
  bool hasNativeWarps(StringRef Slice) const;
  /// Whether a file that the parse read has \p Word in it.
  bool mentions(StringRef Word) const;

  /// Puts the whole lines of \p Range under the directive \p If.
  Patches enclose(StringRef Range, const Twine &If) const;

private:
  bool mayChange(Place Where) const;

  Verdict &Out;
  std::map<unsigned, std::optional<ParsedFile>> Parsed;
};

/// The first token of the declaration of \p Name, which is in no directive.
const Token *declarationBegin(const Token *Name);

/// Puts \p Before and \p After around the slice \p Range.
Patches wrap(StringRef Range, const Twine &Before, const Twine &After);
/// Casts the expression \p Operand to \p Type.
Patches castTo(const Twine &Type, StringRef Operand);
/// Whether the expression \p Text is a name, with members and subscripts that
/// have no side effects.
bool isPlainPath(StringRef Text);

/// Takes back the renaming of a name that proves to be the user's, renames one
/// that proves to be CUDA's, and does both for `warpSize`.
void repairNames(Workshop &Shop, const Nodes &Tree);

/// Widens ballots that are held in 32 bits, and masks that are passed so.
void repairLaneMasks(Workshop &Shop, const Nodes &Tree);

/// Computes with a CUdeviceptr as the integer that it was.
void repairDevicePointers(Workshop &Shop, const Nodes &Tree);

/// Lets one of two definitions give way, where their types have become one.
void repairMergedOverloads(Workshop &Shop);

/// Sets aside a vector operator that does just what HIP's does, and keeps calls
/// of any other from going to HIP's.
void repairVectorOperators(Workshop &Shop, const Nodes &Tree);

/// Makes the user's function win over one that HIP has too.
void repairOwnFunctions(Workshop &Shop, const Nodes &Tree);

/// Casts the arguments of a call that is ambiguous among HIP's overloads.
void repairAmbiguities(Workshop &Shop, const Nodes &Tree);

/// Spells out conversions that CUDA makes by itself and HIP does not.
void repairConversions(Workshop &Shop, const Nodes &Tree);

/// Includes a header of the standard library or Thrust that CUDA's brought in.
void repairMissingIncludes(Workshop &Shop);

/// Spells out what nvcc lets pass, such as narrowing.
void repairDialect(Workshop &Shop);

/// Runs every repair, and records the uses of the casts that repairs wrote.
void proposeFixes(Workshop &Shop, clang::ASTContext &AST,
                  std::vector<CastUse> &Casts);

} // namespace hipify

#endif
