//===- Diagnostics.h - Clang's errors, kept for later -----------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_DIAGNOSTICS_H
#define HIPIFY_LIB_SEMANTIC_DIAGNOSTICS_H

#include "hipify/Core/LLVM.h"
#include "clang/Basic/Diagnostic.h"

namespace hipify {

/// An error, a warning or a note. What it points to lives as long as its
/// compiler.
struct ClangError {
  unsigned Id = 0;
  clang::SourceLocation Loc;
  std::string Message;
  SmallVector<clang::SourceRange, 2> Ranges;
  /// Its arguments of each kind, in order. The types are opaque QualTypes.
  SmallVector<const void *, 2> Types;
  SmallVector<uint64_t, 4> Numbers;
  SmallVector<clang::FixItHint, 0> FixIts;
  std::vector<ClangError> Notes;

  template <class... Ids> bool is(Ids... Choices) const {
    return ((Id == unsigned(Choices)) || ...);
  }
  /// What the message first puts in quotes.
  StringRef quoted() const {
    return StringRef(Message).split('\'').second.split('\'').first;
  }
};

class ErrorCollector : public clang::DiagnosticConsumer {
public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

  std::vector<ClangError> Errors;
  std::vector<ClangError> Warnings;

private:
  /// The list whose last entry the coming notes belong to, or null.
  std::vector<ClangError> *Current = nullptr;
};

} // namespace hipify

#endif
