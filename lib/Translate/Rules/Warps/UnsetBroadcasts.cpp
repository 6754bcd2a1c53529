//===- UnsetBroadcasts.cpp - Variables that only a leader sets ------------===//
//
//   int base;
//   if (group.thread_rank() == 0) base = atomicAdd(next, group.size());
//   base = group.shfl(base, 0);
//
// The other lanes pass a variable that was never set. nvcc lets them; Clang
// concludes that there are no other lanes, and deletes the test. Our own
// shuffles allow for that, but a group's members, CUB's and the user's wrappers
// do not. So the variable gets an initial value.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// The `if` or `else` of the innermost branch around \p Tok, or null.
static const Token *branchAround(const ParsedFile &File, const Token *Tok) {
  for (; Tok; Tok = File.enclosing(Tok)) {
    if (Tok->is(tok::l_paren) && Tok[-1].is("if"))
      continue;
    for (const Token *Before = Tok - 1;
         !Before->isEnd() && !Before->opens() &&
         !Before->isOneOf(tok::semi, tok::r_brace);
         Before = Before->previousSibling())
      if (Before->isOneOf("if", "else"))
        return Before;
  }
  return nullptr;
}

/// The statement that \p If guards, if it has no `else`. Otherwise nothing.
static TokenRange onlyArm(const Token *If) {
  if (!If[1].is(tok::l_paren) || !If[1].partner() || If[-1].is("else"))
    return {};
  const Token *Begin = If[1].partner() + 1, *Last = Begin;
  while (!Last->isEnd() && !Last->closes() &&
         !Last->isOneOf(tok::semi, tok::l_brace))
    Last = Last->nextSibling();
  if (Last->isEnd() || Last->closes())
    return {};
  const Token *End = Last->nextSibling();
  return End->is("else") ? TokenRange() : TokenRange(Begin, End);
}

static bool lacksInitializer(const Token *Name) {
  return Name[1].isOneOf(tok::semi, tok::comma) &&
         (Name[-1].isIdentifier() || Name[-1].isOneOf(tok::star, tok::comma));
}

/// Whether \p Name is an automatic variable that may get an initializer: no
/// `goto` or `case` jumps past it.
static bool canBeInitialized(const ParsedFile &File, const Token *Name) {
  const Token *Block = File.enclosing(Name);
  if (!lacksInitializer(Name) || !Block || !Block->is(tok::l_brace) ||
      !Block->partner() || hasSpecifier(File, Name, "__shared__") ||
      hasSpecifier(File, Name, "static"))
    return false;
  for (const Token *Next = Name; Next < Block->partner();
       Next = Next->nextSibling())
    if (Next->is(tok::colon) && statementBegin(Next)->isIdentifier() &&
        (Next[-2].isOneOf(tok::semi, tok::r_brace) ||
         statementBegin(Next)->is("case")))
      return false;
  return true;
}

/// Whether \p Use is all of an argument of a call, but not of CUDA's shuffles.
static bool isPassedOn(const RuleContext &In, const Token *Use) {
  const Token *Open = In.File.enclosing(Use);
  if (!Open || !Open->is(tok::l_paren) ||
      !Use[-1].isOneOf(tok::l_paren, tok::comma) ||
      !Use[1].isOneOf(tok::r_paren, tok::comma))
    return false;
  const Token *Callee = skipTemplateArguments(Open - 1);
  return Callee->isIdentifier() && !Callee->text().starts_with("__shfl") &&
         !Callee->isOneOf("if", "while", "switch", "return", "sizeof");
}

static void initialize(const RuleContext &In, const Token *If, TokenRange Arm,
                       const Token *Assigned, Changes &Out) {
  const Resolver::Candidates Found = In.Resolver.lookupLocal(Assigned);
  if (Found.size() != 1 || Found[0].What != Declaration::Kind::Variable ||
      !Found[0].Name || Found[0].Name > If ||
      !canBeInitialized(In.File, Found[0].Name))
    return;
  // Most variables are no call's argument, and need no use of theirs resolved.
  StringRef Later = slice(Assigned->text().end(), Found[0].Extent.end());
  if (llvm::none_of(In.File.usesIn(Later, Assigned->text()),
                    [&](const Token *Use) { return isPassedOn(In, Use); }))
    return;
  const Token *Declared = Found[0].Name;
  std::vector<const Token *> Uses = In.Resolver.usesOf(Assigned);
  llvm::erase_if(Uses, [](const Token *Use) { return Use->inDirective(); });
  const auto First = llvm::upper_bound(Uses, Declared);
  const auto After = llvm::lower_bound(Uses, Arm.end());
  if (First == Uses.end() || *First != Assigned || After == Uses.end())
    return;
  // The lanes that skipped the arm must come to the call as well.
  const Token *Use = *After + ((*After)[1].is(tok::equal) ? 1 : 0);
  if (Use != *After) {
    if (After + 1 == Uses.end() || After[1] >= expressionFrom(Use).end())
      return;
    Use = After[1];
  }
  const Token *Branch = branchAround(In.File, Use);
  if ((!Branch || Branch < If) && isPassedOn(In, Use))
    Out.edit(insertAfter(Declared->text(), " = {}"));
}

void initializeBroadcasts(const RuleContext &In, Changes &Out) {
  if (In.Device.functions().empty())
    return;
  for (const Token *If : In.File.uses("if")) {
    if (If->inDirective() || !In.Device.around(If))
      continue;
    const TokenRange Arm = onlyArm(If);
    for (const Token *Tok = Arm.begin() + (!Arm.empty() && Arm[0].opens());
         Tok < Arm.end(); Tok = Tok->nextSibling())
      if (Tok->isIdentifier() && Tok[1].is(tok::equal) && !isMemberAccess(Tok))
        initialize(In, If, Arm, Tok, Out);
  }
}

} // namespace hipify
