//===- ParseResult.h - What a parse finds -----------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_SEMANTIC_PARSERESULT_H
#define HIPIFY_LIB_SEMANTIC_PARSERESULT_H

#include "hipify/Core/Edit.h"
#include <tuple>

namespace hipify {

struct CompileError {
  enum class Kind {
    Other,
    UnknownName,   ///< Subject is the name.
    MissingHeader, ///< Subject is the header. Nothing after it was parsed.
    Crash,
  };

  /// The nearest place in the project's own text.
  unsigned File = 0;
  size_t OriginalOffset = 0;
  Kind What = Kind::Other;
  std::string Message;
  std::string Subject;
  /// Clang found it in a file that another compiler builds. It may guide a
  /// repair, but is not reported.
  bool IsAdvisory = false;

  auto fields() {
    return std::tie(File, OriginalOffset, What, Message, Subject, IsAdvisory);
  }
};

/// A Patch that names its file.
struct FilePatch {
  unsigned File = 0;
  size_t Offset = 0;
  size_t Length = 0;
  Patch::Action What = Patch::Action::Replace;
  std::string Text;

  auto fields() { return std::tie(File, Offset, Length, What, Text); }
};

/// A change that a repair proposes, with its finding. One without patches is a
/// finding alone.
struct Fix {
  std::string Finding; ///< The name of its kind.
  std::string Message;
  unsigned File = 0;
  size_t OriginalOffset = 0;
  /// All or none are made. Of fixes at one place, the
  /// first is tried, and the next only if that is refused.
  std::vector<FilePatch> Patches;
  /// The support header that each patched file then needs, if any.
  std::string Support;
  /// The error that it must end. There is none if the code compiles as it is.
  std::vector<CompileError> Cures;
  /// The name of a finding of the token pass that it removes from its line.
  std::string Clears;

  auto fields() {
    return std::tie(Finding, Message, File, OriginalOffset, Patches, Support,
                    Cures, Clears);
  }
};

/// What one use of a cast that a repair wrote converts. In a macro, a template
/// or a header, a cast that suits one type may silently change another.
struct CastUse {
  unsigned File = 0;
  size_t Offset = 0;
  std::string From;

  auto fields() { return std::tie(File, Offset, From); }
};

using Patches = SmallVector<Patch, 4>;

struct ParseResult {
  std::vector<CompileError> Errors;
  std::vector<unsigned> FilesRead;
  std::vector<Fix> Fixes;
  std::vector<CastUse> Casts;
  /// Findings about code that compiles. They have no patches.
  std::vector<Fix> Warnings;
  /// The paths of the other files that were read, such as ROCm's headers.
  std::vector<std::string> ForeignFiles;

  auto fields() {
    return std::tie(Errors, FilesRead, Fixes, Casts, Warnings, ForeignFiles);
  }
};

} // namespace hipify

#endif
