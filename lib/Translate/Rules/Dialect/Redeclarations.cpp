//===- Redeclarations.cpp - CUDA's declarations, repeated by the user -----===//

#include "Rules.h"
#include "hipify/Mapping/LibraryTypes.h"

namespace hipify {

/// Code repeats CUDA's declarations to save an include, or to please an editor.
/// In HIP, vectors are aliases and threadIdx has a type of its own.
void disableRedeclarations(const RuleContext &In, Changes &Out) {
  for (const KnownName &Name : In.Names)
    for (const Token *Use : Name.Uses)
      if (vectorType(Name.Row).Length && Use[-1].is("struct") &&
          Use[1].is(tok::semi) && !Use[-2].is("friend"))
        Out.edit({insertBefore(Use[-1].text(), "/* "),
                  insertAfter(Use[1].text(), " */")});

  for (StringRef Builtin : {"threadIdx", "blockIdx", "blockDim", "gridDim"})
    for (const Token *Use : In.File.uses(Builtin)) {
      if (!Use[1].is(tok::semi) || !Use[-1].isOneOf("uint3", "dim3", "const") ||
          Use->inDirective())
        continue;
      const Token *First = Use - 1;
      while (Use - First < 6 && !First->is("extern") &&
             First[-1].isIdentifier())
        --First;
      if (!First->is("extern"))
        continue;
      // A directive needs a line to itself.
      StringRef Text = In.File.text();
      StringRef End = lineEndAt(Text, Use->text().begin());
      StringRef Before =
          slice(Text.begin(), First->text().begin()).rtrim(" \t");
      Before.consume_front(ByteOrderMark);
      bool StartsLine = Before.empty() || Before.ends_with(End.take_back());
      StringRef After = slice(Use[1].text().end(), Text.end()).ltrim(" \t");
      bool EndsLine =
          After.empty() || After.starts_with(End) || After.starts_with("//");
      Out.edit(
          {insertBefore(First->text(),
                        (StartsLine ? "" : End) + "#ifndef __HIPCC__" + End),
           insertAfter(Use[1].text(), End + "#endif" + (EndsLine ? "" : End))});
    }
}

} // namespace hipify
