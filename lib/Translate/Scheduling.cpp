//===- Scheduling.cpp - Code that counts on how lanes are scheduled -------===//

#include "Rules.h"
#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

/// The names that the declarations with \p Qualifier declare.
static llvm::StringSet<> namesDeclared(const ParsedFile &File,
                                       StringRef Qualifier) {
  llvm::StringSet<> Names;
  for (const Token *Tok : File.uses(Qualifier)) {
    if (Tok[-1].isOneOf("asm", "__asm__"))
      continue;
    while (Tok[1].isOneOf(tok::raw_identifier, tok::star, tok::amp,
                          tok::coloncolon))
      ++Tok;
    if (Tok->isIdentifier() &&
        Tok[-1].isOneOf(tok::raw_identifier, tok::star, tok::amp))
      Names.insert(Tok->text());
  }
  return Names;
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

/// Three steps such as `s[t] += s[t + 8]`, `+ 4` and `+ 2`, with no barrier
/// between, read what other lanes wrote a statement before.
static const Token *findLockStep(const DeviceFunction &Function,
                                 const llvm::StringSet<> &Shared) {
  const Token *First = nullptr;
  int64_t Last = 0;
  unsigned Steps = 0;
  bool IsWritten = false;
  for (const Token &Tok : contents(Function.Body)) {
    if (isBarrier(Tok))
      Steps = 0;
    if (!Tok.isIdentifier() || !(&Tok)[1].is(tok::l_square) ||
        !Shared.contains(Tok.text()))
      continue;
    std::optional<int64_t> Distance = laneDistance(&Tok);
    if (!Distance) {
      const Token *After = (&Tok)[1].nextSibling();
      IsWritten |= After->text().ends_with("=") &&
                   !After->isOneOf(tok::equalequal, tok::exclaimequal,
                                   tok::lessequal, tok::greaterequal);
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

/// Whether the loop that \p While heads, or ends, does nothing but wait.
static bool onlyWaits(const Token *While) {
  const Token *Body = While[1].nextSibling();
  if (While[-1].is(tok::r_brace) && While[-1].previousSibling()->is("do"))
    return While - While[-1].partner() <= 2;
  if (Body->is(tok::l_brace))
    ++Body;
  while (Body->isOneOf("__nanosleep", "__threadfence", "__threadfence_block") &&
         Body[1].partner())
    Body = Body[1].nextSibling() + Body[1].nextSibling()->is(tok::semi);
  return Body->isOneOf(tok::semi, tok::r_brace, "continue") ||
         (Body != While[1].nextSibling() &&
          !While[1].nextSibling()->is(tok::l_brace));
}

/// Whether one thread of the block runs \p Tok, under `if (threadIdx.x == 0)`.
static bool isForOneThread(const ParsedFile &File, const Token *Tok) {
  for (const Token *Open = File.enclosing(Tok); Open;
       Open = File.enclosing(Open))
    if (Open[-1].is(tok::r_paren) && Open[-1].previousSibling()->is("if") &&
        StringRef(spell(contents(Open[-1].partner())))
            .starts_with("threadIdx.x == 0"))
      return true;
  return false;
}

static void reportSpinning(const Source &In, const llvm::StringSet<> &Shared,
                           Changes &Out) {
  for (const Token *While : In.File.uses("while")) {
    if (!While[1].is(tok::l_paren) || !While[1].partner() ||
        !In.Device.around(While) || !onlyWaits(While))
      continue;
    TokenRange Condition = contents(While + 1);
    bool Advances = llvm::any_of(Condition, [](const Token &T) {
      return T.isOneOf(tok::plusplus, tok::minusminus, tok::equal);
    });
    bool OnShared = !Advances && llvm::any_of(Condition, [&](const Token &T) {
      return T.isIdentifier() && Shared.contains(T.text());
    });
    bool TakesLock = !Advances && llvm::any_of(Condition, [](const Token &T) {
      return T.text().starts_with("atomicCAS") ||
             T.text().starts_with("atomicExch");
    });
    if (OnShared || (TakesLock && !isForOneThread(In.File, While)))
      Out.report("spin-wait", While->text(),
                 "this loop waits for another thread; it never ends if that "
                 "one is in the same 64-lane wavefront");
  }
}

void reportScheduling(const Source &In, Changes &Out) {
  if (In.Device.functions().empty())
    return;
  llvm::StringSet<> Shared = namesDeclared(In.File, "__shared__");
  reportSpinning(In, Shared, Out);

  Shared.insert_range(namesDeclared(In.File, "volatile").keys());
  if (Shared.empty())
    return;
  for (const DeviceFunction &Function : In.Device.functions())
    if (const Token *Step = findLockStep(Function, Shared))
      Out.report("lock-step", Step->text(),
                 "these steps exchange values through '" + Step->text() +
                     "' with no barrier between them");
}

} // namespace hipify
