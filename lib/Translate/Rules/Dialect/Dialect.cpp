//===- Dialect.cpp - What nvcc accepts and Clang does not -----------------===//

#include "Shorthands.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

/// Removes \p Word and the spaces after it.
static bool removeWord(const Token *Word, Changes &Out) {
  StringRef Gap = slice(Word->text().end(), Word[1].text().begin());
  return Out.edit(replace(span(Word->text(), Gap.take_while([](char C) {
                            return C == ' ' || C == '\t';
                          })),
                          ""));
}

/// C++17 has no `register`, but for a variable that is tied to one with asm.
static void removeRegister(const Source &In, Changes &Out) {
  for (const Token *Use : In.File.uses("register")) {
    bool NamesRegister = false;
    for (const Token *Tok = Use;
         Tok - Use < 16 && Tok->isOneOf(tok::raw_identifier, tok::star); ++Tok)
      NamesRegister |= Tok->isOneOf("asm", "__asm__", "__asm");
    if (!NamesRegister && !startsDirective(Use) &&
        (Use[1].isOneOf(tok::raw_identifier, tok::coloncolon, tok::star) ||
         Use[1].isEnd()))
      removeWord(Use, Out);
  }
}

bool isDroppedQualifier(StringRef Name) {
  return llvm::is_contained({"__grid_constant__", "__inline_hint__",
                             "__nv_pure__", "__device_builtin__",
                             "__cudart_builtin__"},
                            Name);
}

/// These only guide nvcc.
static void removeHints(const Source &In, Changes &Out) {
  for (const KnownName &Name : In.Names)
    if (isDroppedQualifier(Name.Row.Cuda) && !Name.HasStandIn)
      for (const Token *Use : Name.Uses)
        if (removeWord(Use, Out))
          Out.count({Name.Row.Cuda.str(), "(removed)", Name.Row.Category,
                     Name.Row.Library});
}

/// Whether \p Tok is sure to start no loop. A macro may stand for one.
static bool startsOtherStatement(const Token *Tok) {
  if (Tok->isOneOf("for", "while", "do", tok::eof))
    return false;
  return !Tok->isIdentifier() || Tok->isOneOf("if", "switch", "return") ||
         (Tok[1].isIdentifier() && !Tok[1].isOneOf("for", "while", "do")) ||
         Tok[1].isOneOf(tok::equal, tok::l_square, tok::plusequal, tok::period,
                        tok::star);
}

/// nvcc ignores `#pragma unroll` before anything but a loop, and all but the
/// last of several. For Clang they are errors.
static void disableStrayUnroll(const Source &In, Changes &Out) {
  for (const Token *Use : In.File.uses("unroll")) {
    const Directive *Line = In.File.directiveAt(Use->text());
    if (!Line || Line->What != Directive::Kind::Pragma ||
        Line->Operands.begin() != Use)
      continue;
    const Directive *Next = Line + 1;
    bool IsFollowed =
        Next != In.File.directives().end() && Next->NextCode == Line->NextCode;
    bool IsStray = IsFollowed ? Next->What == Directive::Kind::Pragma &&
                                    Next->Operands.begin()->is("unroll")
                              : startsOtherStatement(Line->NextCode);
    if (IsStray && Line->Text.rtrim().count('\n') == 0)
      Out.edit(insertBefore(Line->Text, "// "));
  }
}

/// Since C++11, `"%"PRIu64` is a literal with a suffix.
static void separateMacroFromString(const Source &In, Changes &Out) {
  for (const Symbol &Name : In.File.symbols())
    if (llvm::isUpper(Name.Name.front()))
      for (const Token *Use : Name.Uses)
        if (Use[-1].isString() && Use[-1].text().end() == Use->text().begin() &&
            !Use[-2].is("operator"))
          Out.edit(insertBefore(Use->text(), " "));
}

/// In HIP, Clang reads the brackets of `operator<<<T>` as chevrons.
static void separateShiftFromArguments(const Source &In, Changes &Out) {
  for (const Token *Use : In.File.uses("operator"))
    if (Use[1].is(tok::lesslessless))
      Out.edit(insertBefore(Use[1].text().take_back(), " "));
}

/// Clang takes `__device__ __shared__` only outside functions.
static void removeDeviceBesideShared(const Source &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("__shared__"))
    for (const Token *Other : {Use - 1, Use + 1})
      if (Other->is("__device__") && In.File.enclosing(Use))
        removeWord(Other, Out);
}

/// Code repeats CUDA's declarations to save an include, or to please an editor.
/// In HIP, vectors are aliases and threadIdx has a type of its own.
static void disableRedeclarations(const Source &In, Changes &Out) {
  for (const KnownName &Name : In.Names)
    for (const Token *Use : Name.Uses)
      if (vectorLength(Name.Row) && Use[-1].is("struct") &&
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
      StringRef Text = In.File.text();
      StringRef Before =
          slice(Text.begin(), First->text().begin()).rtrim(" \t");
      StringRef After = slice(Use[1].text().end(), Text.end()).ltrim(" \t\r");
      if (!First->is("extern") || !Before.ends_with("\n") ||
          !After.starts_with("\n"))
        continue;
      StringRef End = lineEndAt(Text, Use->text().begin());
      Out.edit({insertBefore(First->text(), "#ifndef __HIPCC__" + End),
                insertAfter(Use[1].text(), End + "#endif")});
    }
}

/// The second bound counts blocks on a multiprocessor in CUDA, and wavefronts
/// on a SIMD in HIP.
static void convertLaunchBounds(const Source &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("__launch_bounds__")) {
    std::optional<Call> Bounds = parseCall(Use);
    if (!Bounds || Bounds->Arguments.empty() || startsDirective(Use))
      continue;
    const Token &Last = Bounds->Arguments.back().empty()
                            ? *Use
                            : Bounds->Arguments.back().front();
    bool MayBeList =
        Last.is("__VA_ARGS__") || In.Context.Short.Lists.count(Last.text());
    // One block at least is what any launch needs.
    if (!MayBeList &&
        (Bounds->Arguments.size() == 1 ||
         (Bounds->Arguments.size() == 2 && spell(Bounds->Arguments[1]) == "1")))
      continue;
    if (MayBeList || Bounds->Arguments.size() > 2 ||
        !In.Tables.target().Support) {
      Out.report(
          "launch-bounds", Use->text(),
          "HIP reads the second bound as wavefronts on each SIMD, not as "
          "blocks, and has no third");
    } else if (Out.edit(replace(Use->text(), "HIPIFY_LAUNCH_BOUNDS"))) {
      Out.needSupport("launch_bounds.h", Use->text());
      Out.count(
          {"__launch_bounds__", "HIPIFY_LAUNCH_BOUNDS", "define", "device"});
    }
  }
}

void rewriteDialect(const Source &In, Changes &Out) {
  removeRegister(In, Out);
  removeHints(In, Out);
  removeDeviceBesideShared(In, Out);
  disableRedeclarations(In, Out);
  disableStrayUnroll(In, Out);
  separateMacroFromString(In, Out);
  separateShiftFromArguments(In, Out);
  convertLaunchBounds(In, Out);
}

} // namespace hipify
