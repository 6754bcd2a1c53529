//===- Diagnostics.cpp - Clang's errors, kept for later -------------------===//

#include "Frontend/Diagnostics.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/bit.h"

namespace hipify {

using clang::DiagnosticsEngine;

static ClangError keep(const clang::Diagnostic &Info) {
  llvm::SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  ClangError Result{Info.getID(), Info.getLocation(), Message.str().str()};
  for (const clang::CharSourceRange &Range : Info.getRanges())
    if (Range.isValid())
      Result.Ranges.push_back(Range.getAsRange());
  for (const clang::FixItHint &Hint : Info.getFixItHints())
    if (!Hint.isNull())
      Result.FixIts.push_back(Hint);
  for (unsigned I = 0; I < Info.getNumArgs(); ++I) {
    DiagnosticsEngine::ArgumentKind Kind = Info.getArgKind(I);
    if (Kind == DiagnosticsEngine::ak_qualtype)
      Result.Types.push_back(llvm::bit_cast<const void *>(Info.getRawArg(I)));
    else if (Kind == DiagnosticsEngine::ak_uint ||
             Kind == DiagnosticsEngine::ak_sint)
      Result.Numbers.push_back(Info.getRawArg(I));
  }
  return Result;
}

static bool isUndefinedBehaviour(unsigned Id) {
  return Id == clang::diag::warn_falloff_nonvoid ||
         Id == clang::diag::warn_uninit_var;
}

void ErrorCollector::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                      const clang::Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  if (Level == DiagnosticsEngine::Note) {
    if (Current)
      Current->back().Notes.push_back(keep(Info));
    return;
  }
  Current = Level >= DiagnosticsEngine::Error    ? &Errors
            : isUndefinedBehaviour(Info.getID()) ? &Warnings
                                                 : nullptr;
  if (Current)
    Current->push_back(keep(Info));
}

} // namespace hipify
