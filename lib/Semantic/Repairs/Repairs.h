//===- Repairs.h - The fixes that need types --------------------*- C++ -*-===//
//
// A repair is a free function from one parse to the fixes that it proposes. It
// need not prove that they compile: RepairLoop.cpp parses again, and takes back
// a fix that adds an error or leaves its own. It must see to it that a fix
// which compiles means what the CUDA code meant, or says so in its finding.
//
// Each has a file of its own, and a line in Repairs.def.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_LIB_SEMANTIC_REPAIRS_H
#define HIPIFY_LIB_SEMANTIC_REPAIRS_H

#include "Frontend/Diagnostics.h"
#include "Frontend/Locator.h"
#include "Frontend/Parse.h"
#include "hipify/Findings/semantic.h"
#include "hipify/Syntax/Declarations.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace hipify {

class Nodes;

struct Proposal {
  /// The error that it must end. Null if the code compiles, and is wrong.
  const ClangError *Cures;
  /// The slice that the finding points at.
  StringRef At;
  std::string Message;
  /// If one has a null slice, or text that may not change, none is made.
  Patches Changes;
  FindingId Finding = finding::Repaired;
  /// The support header that the patches need.
  StringRef Support;
  /// A finding of the token pass on the same line that this settles. With no
  /// Message, the proposal only does that.
  std::optional<FindingId> Clears;
};

/// One parse, as the repairs see it.
class RepairContext {
public:
  RepairContext(const ParseSettings &Setting, const Locator &Map,
                ArrayRef<ClangError> Errors, ArrayRef<ClangError> Warnings,
                ParseResult &Out)
      : Setting(Setting), Map(Map), Errors(Errors), Warnings(Warnings),
        Out(Out) {}

  const ParseSettings &Setting;
  const Locator &Map;
  const ArrayRef<ClangError> Errors;
  /// Only those about undefined behaviour, which Diagnostics.cpp keeps.
  const ArrayRef<ClangError> Warnings;
  /// The name of the repair that is running.
  StringRef Rule;

  /// Does nothing without --repair.
  void propose(const Proposal &P);
  /// Reports a fault that Clang accepts, unless a fix removes it.
  void warn(FindingId Finding, StringRef At, const Twine &Message);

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
  struct ParsedText {
    std::optional<ParsedFile> Tokens;
    SmallVector<StringRef, 2> SwitchedOff;
  };

  const ParsedText &parsed(unsigned File);
  bool mayChange(Place Where);

  ParseResult &Out;
  std::map<unsigned, ParsedText> Parsed;
};

/// Puts \p Before and \p After around the slice \p Range.
Patches wrap(StringRef Range, const Twine &Before, const Twine &After);
/// Casts the expression \p Operand to \p Type.
Patches castTo(const Twine &Type, StringRef Operand);
/// Whether the expression \p Text is a name, with members and subscripts that
/// have no side effects.
bool isPlainPath(StringRef Text);

/// Runs the repairs of Repairs.def, and records the uses of the casts that
/// repairs wrote.
void runRepairs(RepairContext &In, clang::ASTContext &AST,
                std::vector<CastUse> &Casts);

} // namespace hipify

#endif
