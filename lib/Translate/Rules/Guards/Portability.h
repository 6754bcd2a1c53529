//===- Portability.h - Which arms only NVIDIA can compile -------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_PORTABILITY_H
#define HIPIFY_LIB_TRANSLATE_PORTABILITY_H

#include "Rules.h"
#include "llvm/ADT/DenseSet.h"

namespace hipify {

class Portability {
public:
  /// Looks for untranslatable PTX, names and headers that HIP lacks, and
  /// #error.
  explicit Portability(const RuleContext &In);

  /// What keeps \p A from AMD, in a few words; empty if nothing does. A null
  /// arm holds nothing.
  StringRef obstacleIn(const Arm *A) const { return Obstacles.lookup(A); }

  /// Notes that a conditional will choose among \p Chosen. If none of them is
  /// portable, the arm around it is not either.
  void settle(const Arm &First, ArrayRef<const Arm *> Chosen);

  /// Notes that AMD builds skip \p A, so that what only it defines is missing.
  /// Returns the other arms that are off with it.
  SmallVector<const Arm *, 2> leaveOut(const Arm &A);

  /// Whether the author has written \p A again in an arm for HIP, under another
  /// conditional: both define one name, or one follows the other in a function.
  bool hasHipTwin(const Arm &A) const;

private:
  /// The functions, types and macros that \p A defines.
  std::vector<StringRef> namesDefinedIn(const Arm &A) const;
  void markSwitches(const Arm &First);
  void mark(StringRef At, StringRef Obstacle);
  void markIfOnlyIn(const Arm &A, StringRef Name);

  const RuleContext &In;
  llvm::DenseMap<const Arm *, StringRef> Obstacles;
  llvm::DenseSet<StringRef> Examined;
  /// The arms with obstacles that each macro turns on.
  llvm::DenseMap<StringRef, SmallVector<const Arm *, 2>> SwitchedOn;
  SliceSet HipArms;
};

/// The code in \p A, without its directives.
TokenRange codeOf(const ParsedFile &File, const Arm &A);

/// Whether \p A is sure to have code that is more than a placeholder such as
/// `return 0;`, `assert(false);` or a function that holds only those.
bool doesWork(const RuleContext &In, const Arm *A);

} // namespace hipify

#endif
