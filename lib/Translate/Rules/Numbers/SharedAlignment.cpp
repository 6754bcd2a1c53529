//===- SharedAlignment.cpp - The alignment of dynamic shared memory -------===//
//
// nvcc aligns `extern __shared__ char room[]` to 16 bytes, and programs carve
// doubles and vectors out of it. Clang aligns it as its element, so after a
// static __shared__ variable it can start at any byte.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The declaration that holds \p Shared, up to its first `[`, `=` or `;`.
static TokenRange specifiersAround(const Token *Shared) {
  const Token *End = Shared;
  while (!End->isEnd() && !End->closes() &&
         !End->isOneOf(tok::l_square, tok::equal, tok::semi))
    End = End->nextSibling();
  return {statementBegin(Shared), End};
}

void alignDynamicShared(const RuleContext &In, Changes &Out) {
  SmallVector<const Token *> Unaligned;
  bool HasStatic = false;
  for (const Token *Shared : In.File.uses("__shared__")) {
    if (startsDirective(Shared))
      continue;
    const TokenRange Words = specifiersAround(Shared);
    const auto Has = [&](auto... Choices) {
      return llvm::any_of(
          Words, [&](const Token &Word) { return Word.isOneOf(Choices...); });
    };
    if (!Has("extern"))
      HasStatic = true;
    else if (!Has("__align__", "alignas", "__attribute__", "__builtin_align__"))
      Unaligned.push_back(Shared);
  }
  if (!HasStatic)
    return;
  for (const Token *Shared : Unaligned)
    Out.edit(insertAfter(Shared->text(), " __align__(16)"));
}

} // namespace hipify
