//===- LockStep.cpp - Reductions that count on lanes in lock step ---------===//

#include "Checks/SharedNames.h"
#include "hipify/Findings/hazards.h"
#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

/// Steps through a volatile variable work, since a wavefront runs in step and
/// Clang keeps their order.
static bool isShared(const Resolver &Names, const Token &Name) {
  return isDeclaredWith(Names, Name, "__shared__") &&
         !isDeclaredWith(Names, Name, "volatile");
}

static bool isBarrier(const Token &Tok) {
  return Tok.isIdentifier() && (&Tok)[1].is(tok::l_paren) &&
         (Tok.text().contains_insensitive("sync") ||
          Tok.text().contains_insensitive("barrier"));
}

/// The N of `Name[... + N]`.
static std::optional<int64_t> laneDistance(const Token *Name) {
  const Token *Close = Name[1].is(tok::l_square) ? Name[1].partner() : nullptr;
  return Close && Close[-2].isOneOf(tok::plus, tok::minus, tok::caret)
             ? integerValue(Close[-1])
             : std::nullopt;
}

/// Whether the element `Name[...]` is assigned to.
static bool isAssigned(const Token *Name) {
  return isAssignment(*Name[1].nextSibling());
}

/// Three steps such as `s[t] += s[t + 8]`, `+ 4` and `+ 2`, with no barrier
/// between, read what other lanes wrote a statement before.
static const Token *findLockStep(const DeviceFunction &Function,
                                 const Resolver &Names) {
  // Most functions have no such steps, and need no name looked up.
  if (llvm::count_if(contents(Function.Body), [](const Token &Tok) {
        return laneDistance(&Tok).has_value();
      }) < 3)
    return nullptr;
  const Token *First = nullptr;
  int64_t Last = 0;
  unsigned Steps = 0;
  bool IsWritten = false;
  for (const Token &Tok : contents(Function.Body)) {
    if (isBarrier(Tok))
      Steps = 0;
    if (!Tok.isIdentifier() || !(&Tok)[1].is(tok::l_square) ||
        !isShared(Names, Tok))
      continue;
    std::optional<int64_t> Distance = laneDistance(&Tok);
    if (!Distance) {
      IsWritten |= isAssigned(&Tok);
      continue;
    }
    if (*Distance == Last && Steps)
      continue;
    bool Continues = Steps && IsWritten && First->text() == Tok.text() &&
                     (*Distance * 2 == Last || *Distance == Last * 2);
    if (*Distance < 1 || *Distance > 32) {
      Steps = 0;
    } else if (!Continues) {
      First = &Tok;
      Steps = 1;
    } else if (++Steps == 3) {
      return First;
    }
    Last = *Distance;
    IsWritten = false;
  }
  return nullptr;
}

/// The head and body of \p Loop, unless they hold a barrier or another loop.
static TokenRange plainLoop(const Token *Loop) {
  if (!Loop[1].is(tok::l_paren) || !Loop[1].partner())
    return {};
  const Token *Body = Loop[1].nextSibling();
  int Depth = 0;
  for (const Token *Tok = Loop + 1; !Tok->isEnd(); ++Tok) {
    if (isBarrier(*Tok) || Tok->isOneOf("for", "while"))
      break;
    Depth += int(Tok->opens()) - int(Tok->closes());
    if (Tok >= Body && Depth <= 0 && Tok->isOneOf(tok::semi, tok::r_brace))
      return {Loop, Tok};
  }
  return {};
}

/// Whether \p Name is halved or doubled, as by `o >>= 1` or `o = o * 2`.
static bool isScaled(const Token *Name) {
  const Token *Sign = Name + 1;
  if (Sign->is(tok::equal) && Sign[1].is(Name->text()))
    Sign += 2;
  else if (!Sign->text().ends_with("="))
    return false;
  StringRef Operator = Sign->text().rtrim('=');
  if (Operator == ">>" || Operator == "<<")
    return integerValue(Sign[1]) == 1;
  return (Operator == "/" || Operator == "*") && integerValue(Sign[1]) == 2;
}

/// The same steps as a loop, which writes `s[t]`, reads `s[t + o]` and halves
/// or doubles `o`.
static const Token *findLockStep(TokenRange Loop, const Resolver &Names) {
  llvm::StringSet<> Distances, Written;
  SmallVector<const Token *, 4> Reads;
  for (const Token &Tok : Loop)
    if (Tok.isIdentifier() && isScaled(&Tok))
      Distances.insert(Tok.text());
  if (Distances.empty())
    return nullptr;
  for (const Token &Tok : Loop) {
    if (!Tok.isIdentifier() || !(&Tok)[1].is(tok::l_square) ||
        !isShared(Names, Tok) || !(&Tok)[1].partner())
      continue;
    if (isAssigned(&Tok))
      Written.insert(Tok.text());
    else
      Reads.push_back(&Tok);
  }
  for (const Token *Read : Reads)
    if (const Token *Close = Read[1].partner();
        Written.contains(Read->text()) &&
        Close[-2].isOneOf(tok::plus, tok::minus, tok::caret) &&
        Distances.contains(Close[-1].text()))
      return Read;
  return nullptr;
}

void reportLockStep(const RuleContext &In, Changes &Out) {
  if (In.Device.functions().empty())
    return;
  if (In.File.uses("__shared__").empty())
    return;
  auto Report = [&](const Token *Step) {
    if (Step)
      Out.report(finding::LockStep, Step->text(),
                 "these steps exchange values through '" + Step->text() +
                     "' with no barrier between them");
  };
  for (const DeviceFunction &Function : In.Device.functions())
    Report(findLockStep(Function, In.Resolver));
  for (StringRef Keyword : {"for", "while"})
    for (const Token *Loop : In.File.uses(Keyword))
      if (In.Device.around(Loop))
        Report(findLockStep(plainLoop(Loop), In.Resolver));
}

} // namespace hipify
