//===- Launches.cpp - Chevrons become hipLaunchKernelGGL ------------------===//
//
// Only the punctuation is replaced, so other rules still edit the kernel's
// name, the configuration and the arguments, and comments stay in place.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// Whether a statement may start after \p Before.
static bool endsStatementHead(const Token *Before) {
  if (Before->is(tok::colon))
    return llvm::none_of(TokenRange(statementBegin(Before), Before),
                         [](const Token &T) { return T.is(tok::question); });
  if (Before->is(tok::r_paren)) {
    // `if (...)`, or a macro such as `FOR_EACH(i)`; not the cast `(void)`.
    const Token *Word = Before->previousSibling();
    return Word->isIdentifier() && !isExpressionKeyword(*Word);
  }
  return Before->isOneOf(tok::eof, tok::semi, tok::l_brace, tok::r_brace,
                         "else", "do");
}

/// Whether the tokens from \p First to \p Last are a whole statement but for
/// its semicolon. In a macro's body that may depend on the uses of the macro.
static bool isStatement(const ParsedFile &File, const Token *First,
                        const Token *Last, unsigned MacroDepth = 0) {
  const Token *Open = File.enclosing(First);
  if (Open && !Open->is(tok::l_brace))
    return false;
  const Directive *Define =
      First->inDirective() ? File.directiveAt(First->text()) : nullptr;
  bool StartsMacro = Define && First == Define->macroBody().begin();
  bool EndsMacro = Define && Last[1].isEnd();
  if ((!StartsMacro && !endsStatementHead(First - 1)) ||
      (!EndsMacro && !Last[1].is(tok::semi)))
    return false;
  if (!StartsMacro && !EndsMacro)
    return true;
  if (MacroDepth > 2)
    return false;
  return llvm::all_of(
      File.uses(Define->macroName()).take_front(64), [&](const Token *Use) {
        const Directive *Line = File.directiveAt(Use->text());
        if (Line &&
            (Line->macroBody().empty() || Use < Line->macroBody().begin()))
          return true;
        const Token *End = Define->isFunctionLike() && Use[1].partner()
                               ? Use[1].partner()
                               : Use;
        // A body that ends in a semicolon needs none after its use.
        if (!EndsMacro)
          return Use->inDirective() || endsStatementHead(Use - 1);
        return isStatement(File, Use, End, MacroDepth + 1);
      });
}

/// Whether \p Parameter may expand to several.
static bool mayBeList(const RuleContext &In, TokenRange Parameter) {
  for (const Token *Tok = Parameter.begin(); Tok < Parameter.end();
       Tok = Tok->nextSibling())
    if (Tok->isOneOf("__VA_ARGS__", tok::ellipsis) ||
        In.Resolver.isListMacro(*Tok))
      return true;
  return false;
}

static bool fitsMacro(const RuleContext &In, const Launch &L) {
  if (L.Kernel.empty() || !L.Arguments || L.Configuration.size() < 2 ||
      L.Configuration.size() > 4 || In.Device.around(L.Arguments))
    return false;
  const Token *Close = L.Arguments->partner();
  return llvm::none_of(
             L.Configuration,
             [&](TokenRange P) { return P.empty() || mayBeList(In, P); }) &&
         isStatement(In.File, L.Kernel.begin(), Close) &&
         !holdsDirective(TokenRange(L.Kernel.begin(), Close + 1));
}

/// Whether the preprocessor would split \p Range at a comma.
static bool hasBareComma(TokenRange Range) {
  for (const Token *Tok = Range.begin(); Tok < Range.end();
       Tok = Tok->is(tok::l_paren) ? Tok->nextSibling() : Tok + 1)
    if (Tok->is(tok::comma))
      return true;
  return false;
}

/// Removes the tokens between \p Left and \p Right and the plain spaces around
/// them, but keeps line breaks and comments. If nothing is left, writes \p
/// Space.
static void removeBetween(const Token *Left, const Token *Right,
                          StringRef Space, SmallVector<Patch, 16> &Group) {
  bool KeepsGap = false;
  const char *Begin = Left->text().end();
  for (const Token *Tok = Left; Tok != Right; ++Tok) {
    StringRef Gap = slice(Tok->text().end(), Tok[1].text().begin());
    if (Gap.ltrim(" \t").empty())
      continue;
    if (Begin != Gap.begin())
      Group.push_back(replace(slice(Begin, Gap.begin()), ""));
    Begin = Gap.end();
    KeepsGap = true;
  }
  if (Begin != Right->text().begin())
    Group.push_back(
        replace(slice(Begin, Right->text().begin()), KeepsGap ? "" : Space));
}

/// Whether \p Kernel, as a parameter of the macro that holds it, is given a
/// macro that brings commas of its own.
static bool mayExpandToCommas(const ParsedFile &File, TokenRange Kernel) {
  constexpr size_t Reach = 64;
  auto HasCommas = [&](const Token &Word) {
    ArrayRef<const Token *> Uses = File.uses(Word.text());
    return !Uses.empty() && startsDirective(Uses.front()) &&
           hasBareComma(File.directiveAt(Uses.front()->text())
                            ->macroBody()
                            .take_front(Reach));
  };
  if (Kernel.size() != 1 || !Kernel[0].inDirective())
    return false;
  const Directive *Define = File.directiveAt(Kernel[0].text());
  return llvm::any_of(Define->macroParameters().take_front(Reach),
                      [&](const Token &P) { return P.is(Kernel[0].text()); }) &&
         llvm::any_of(File.uses(Define->macroName()).take_front(Reach),
                      [&](const Token *Use) {
                        return Use[1].is(tok::l_paren) && Use[1].partner() &&
                               llvm::any_of(contents(Use + 1).take_front(Reach),
                                            HasCommas);
                      });
}

static bool rewriteAsMacro(const ParsedFile &File, const Launch &L,
                           Changes &Out) {
  SmallVector<Patch, 16> Group;
  auto Wrap = [&](TokenRange Range, const Twine &Before, const Twine &After) {
    Group.push_back(insertBefore(textOf(Range), Before));
    Group.push_back(insertAfter(textOf(Range), After));
  };

  bool IsTemplate =
      llvm::any_of(L.Kernel,
                   [](const Token &Tok) {
                     return Tok.isOneOf(tok::less, "__VA_ARGS__");
                   }) &&
      L.Kernel.front().nextSibling() + L.Kernel.front().is("__VA_ARGS__") !=
          L.Kernel.end();
  IsTemplate |= mayExpandToCommas(File, L.Kernel);
  Wrap(L.Kernel,
       IsTemplate ? "hipLaunchKernelGGL(HIP_KERNEL_NAME("
                  : "hipLaunchKernelGGL(",
       IsTemplate ? ")," : ",");
  removeBetween(&L.Kernel.back(), L.Configuration.front().begin(), " ", Group);

  bool HasArguments = !contents(L.Arguments).empty();
  for (auto [Index, Parameter] : llvm::enumerate(L.Configuration)) {
    bool IsLast = Index + 1 == L.Configuration.size();
    bool IsDim3 = Parameter.front().is("dim3") && Parameter.size() > 1 &&
                  Parameter[1].is(tok::l_paren) &&
                  Parameter[1].nextSibling() == Parameter.end();
    StringRef Open = Index < 2 && !IsDim3      ? "dim3("
                     : hasBareComma(Parameter) ? "("
                                               : "";
    std::string After(IsLast ? surplusAngles(L) : 0, '>');
    if (!Open.empty())
      After += ")";
    for (size_t Missing = Index + 1; IsLast && Missing < 4; ++Missing)
      After += ", 0";
    if (IsLast && HasArguments)
      After += ",";
    Wrap(Parameter, Open, After);
  }
  removeBetween(&L.Configuration.back().back(), L.Arguments + 1,
                HasArguments ? " " : "", Group);
  return Out.edit(Group);
}

/// nvcc reads `<< <` as chevrons, and Clang does not.
static void closeUpChevrons(const Launch &L, Changes &Out) {
  if (L.OpenChevrons.size() > 1)
    Out.edit(replace(textOf(L.OpenChevrons), "<<<"));
  if (L.CloseChevrons.size() > 1) {
    std::string Surplus(surplusAngles(L), '>');
    Out.edit(replace(textOf(L.CloseChevrons),
                     Surplus + (Surplus.empty() ? "" : " ") + ">>>"));
  }
}

void rewriteLaunches(const RuleContext &In, Changes &Out) {
  unsigned Count = 0;
  for (const Launch &L : In.Launches) {
    if (L.CloseChevrons.empty())
      continue;
    if (!In.Opts.KeepChevrons && fitsMacro(In, L) &&
        rewriteAsMacro(In.File, L, Out))
      ++Count;
    else
      closeUpChevrons(L, Out);
    Out.needHeader(RuntimeHeader, L.OpenChevrons.front().text());
  }
  Out.count({"<<<>>>", "hipLaunchKernelGGL", "kernel_launch", "runtime"},
            Count);
}

} // namespace hipify
