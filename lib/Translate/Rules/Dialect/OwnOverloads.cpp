//===- OwnOverloads.cpp - The user's overloads that HIP has too -----------===//
//
// CUDA's vector types have no operators and its atomics have gaps, so users
// write their own. HIP has many of those, and the two would clash. A mark makes
// the user's win, so every call does what it did.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Mapping/Spellings.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// Under GCC, which has no way to prefer the user's operator, this mark makes
/// it give way to HIP's.
static constexpr StringRef ElementwiseMacro = "HIPIFY_ELEMENTWISE";

static bool namesVector(const RuleContext &In, const Token &Tok) {
  return In.Resolver.namesType(&Tok) &&
         llvm::any_of(In.Resolver.typeEndingAt(&Tok).choices(),
                      [&](const Type &T) { return In.vectorLength(T); });
}

static bool namesNumber(const RuleContext &In, const Token &Tok) {
  return In.Resolver.namesType(&Tok) &&
         In.Resolver.typeEndingAt(&Tok).isNumber();
}

/// The macro that has \p Tok, in its body, as a parameter; or null.
static const Directive *macroWithParameter(const RuleContext &In,
                                           const Token &Tok) {
  if (!Tok.inDirective())
    return nullptr;
  Resolver::Candidates Found = In.Resolver.lookupLocal(&Tok);
  return !Found.empty() &&
                 Found.back().What == Declaration::Kind::MacroParameter
             ? In.File.directiveAt(Tok.text())
             : nullptr;
}

/// A macro's parameter may be a vector if the macro is given one, or pastes it
/// as in `T##4`.
static bool mayBeVector(const RuleContext &In, const Token &Tok) {
  const Directive *Macro = macroWithParameter(In, Tok);
  if (!Macro)
    return namesVector(In, Tok);
  auto PassesVector = [&](const Token *Use) {
    return Use[1].is(tok::l_paren) && Use[1].partner() &&
           llvm::any_of(contents(Use + 1).take_front(64),
                        [&](const Token &T) { return namesVector(In, T); });
  };
  return (&Tok)[1].is(tok::hashhash) ||
         llvm::any_of(In.File.uses(Macro->macroName()).take_front(64),
                      PassesVector);
}

/// Whether HIP could have a function with the parameters in \p Open.
static bool takesOnlyNumbers(const RuleContext &In, const Token *Open) {
  auto IsNumber = [&](const Token &Tok) {
    return namesNumber(In, Tok) || namesVector(In, Tok) ||
           macroWithParameter(In, Tok);
  };
  return llvm::all_of(splitArguments(contents(Open)),
                      [&](TokenRange Parameter) {
                        return llvm::any_of(Parameter, IsNumber) &&
                               llvm::none_of(Parameter, [](const Token &Tok) {
                                 return Tok.is(tok::less);
                               });
                      });
}

/// The tokens of the declaration of \p Name that stand before it.
static TokenRange headOf(const RuleContext &In, const Token *Name) {
  const Token *Begin = declarationBegin(In.File, Name);
  // The use of a macro with no semicolon is no part of this declaration.
  while (!Name->inDirective() && Begin < Name && Begin[1].is(tok::l_paren) &&
         Begin[1].partner() && Begin[1].partner() < Name &&
         !Begin->text().starts_with("__") && !Begin->is("decltype"))
    Begin = Begin[1].nextSibling();
  return {Begin, Name};
}

template <class... Ts> static bool has(TokenRange Head, const Ts &...Words) {
  return llvm::any_of(Head,
                      [&](const Token &Tok) { return Tok.isOneOf(Words...); });
}

static unsigned specifiersOf(const RuleContext &In, TokenRange Head) {
  unsigned Found = 0;
  for (const Token &Tok : Head)
    Found |= In.Resolver.specifiersOf(Tok);
  return Found;
}

/// The mark changes the symbol, so it suits only a function that no object from
/// a host compiler shares: one for the device, or one that each unit defines.
static void mark(const RuleContext &In, TokenRange Head, Changes &Out,
                 StringRef Mark = PreferMacro) {
  const Token *Name = Head.end();
  const Token *Scope = In.File.enclosing(Name);
  if (Head.empty() || (Head[0].is("extern") && Head.begin()[1].isString()) ||
      isQualified(Name) || Out.isSilent(Name->text()) ||
      has(Head, "template", "friend", PreferMacro, ElementwiseMacro,
          tok::l_paren, tok::equal) ||
      !(specifiersOf(In, Head) & (LocalSpecifier | DeviceSpecifier)) ||
      (Scope && scopeKind(In.File, Scope) > ScopeKind::Namespace))
    return;
  if (Out.edit(insertBefore(Head[0].text(), Mark + " ")))
    Out.needSupport(Mark == PreferMacro ? StringRef(PreferHeader)
                                        : "elementwise.h",
                    Head[0].text());
}

/// Whether the operator with the parameters \p Open does what HIP's does: it
/// applies its own sign to each member in turn, as in `a.x * b.x, a.y * b.y`.
static bool isElementwise(const RuleContext &In, const Token *Open) {
  const Token *Body = functionBody(Open);
  SmallVector<TokenRange, 8> Parameters = splitArguments(contents(Open));
  if (!Body || !Body->partner() || Parameters.empty())
    return false;
  StringRef Sign = Open[-1].text(), Members = "xyzw";
  StringRef Left = Parameters.front().back().text(),
            Right = Parameters.back().back().text();
  const Token *Type = llvm::find_if(
      Parameters[0], [&](const Token &T) { return namesVector(In, T); });
  if (Type == Parameters[0].end())
    return false;
  Members = Members.take_front(
      In.vectorLength(In.Resolver.typeEndingAt(Type).choices().front()));
  for (const Token &Tok : contents(Body)) {
    const Token *At = &Tok;
    if (Tok.text() == Sign) {
      // `r.y = a.x * b.x` would move the member.
      StringRef Member = Members.take_front();
      const Token *First = Parameters.size() == 1 ? At : At - 3;
      if (Member.empty() || !At[1].is(Right) || !At[3].is(Member) ||
          (First != At && (!First->is(Left) || !At[-1].is(Member))) ||
          (First[-1].is(tok::equal) && !First[-2].is(Member)))
        return false;
      Members = Members.drop_front();
    } else if (Tok.isIdentifier()
                   ? At[1].is(tok::l_paren) &&
                         !Tok.text().starts_with("make_") &&
                         !namesVector(In, Tok)
                   : !Tok.isBracket() && !Tok.isOneOf(tok::period, tok::comma,
                                                      tok::semi, tok::equal)) {
      return false;
    }
  }
  return Members.empty();
}

static void markOperators(const RuleContext &In, Changes &Out) {
  // The signs of operators that are declared before they are defined.
  llvm::StringSet<> HasPrototypes;
  for (const Token *Use : In.File.uses("operator")) {
    if (Use[1].isEnd())
      continue;
    // A macro may build the operator, as in `operator op##=`.
    const Token *Open =
        Use[2].is(tok::hashhash) && !Use[3].isEnd() ? Use + 4 : Use + 2;
    if (!Open->is(tok::l_paren) || !Open->partner())
      continue;
    // Only a macro's body can hide that an operator is a member.
    if (Open->partner()[1].is("const") ||
        (splitArguments(contents(Open)).size() == 1 &&
         !Use[1].isOneOf(tok::plus, tok::minus, tok::tilde, tok::exclaim,
                         tok::plusplus, tok::minusminus, tok::raw_identifier)))
      continue;
    // HIP's other operators are templates, which give way by themselves.
    bool MayClash =
        splitArguments(contents(Open)).size() == 1 || isAssignment(Use[1]) ||
        Use[1].isOneOf(tok::star, tok::slash, tok::plusplus, tok::minusminus) ||
        macroWithParameter(In, Use[1]);
    // So are those that take a scalar, but for `v++`.
    auto HasVector = [&](TokenRange Parameter) {
      return llvm::any_of(Parameter,
                          [&](const Token &T) { return mayBeVector(In, T); });
    };
    SmallVector<TokenRange, 8> Parameters = splitArguments(contents(Open));
    bool TakesVectors =
        Use->inDirective() || Use[1].isOneOf(tok::plusplus, tok::minusminus)
            ? llvm::any_of(Parameters, HasVector)
            : !Parameters.empty() && llvm::all_of(Parameters, HasVector);
    if (!MayClash || !TakesVectors || !takesOnlyNumbers(In, Open))
      continue;
    if (!functionBody(Open))
      HasPrototypes.insert(Use[1].text());
    mark(In, headOf(In, Use), Out,
         !HasPrototypes.contains(Use[1].text()) && isElementwise(In, Open)
             ? ElementwiseMacro
             : PreferMacro);
  }
}

static void markDeviceFunctions(const RuleContext &In, Changes &Out) {
  for (const auto &[Name, Bits] : In.Context.Own) {
    std::optional<NameRow> Row = In.Tables.name(Name);
    if (!Row || Row->State != Status::Same ||
        Row->Category != "device_function")
      continue;
    for (const Token *Use : In.File.uses(Name))
      if (auto Decl = declarationAt(In.File, Use);
          Decl && Decl->What == Declaration::Kind::Function &&
          Decl->Scope == ScopeKind::File && takesOnlyNumbers(In, Use + 1))
        mark(In, headOf(In, Use), Out);
  }
}

/// HIP has `template <class T> T min(T, T)` for the device, and max likewise.
static void markMinMaxTemplates(const RuleContext &In, Changes &Out) {
  constexpr size_t Header = 5; // template < class T >
  for (StringRef Name : {"min", "max"})
    for (const Token *Use : In.File.uses(Name)) {
      if (!Use[1].is(tok::l_paren) || !Use[1].partner() ||
          !Use[2].isIdentifier() || In.File.enclosing(Use))
        continue;
      TokenRange Head = headOf(In, Use);
      if (Head.size() <= Header || !Head[0].is("template") ||
          !Head[2].isOneOf("class", "typename") || !Head[4].is(tok::greater) ||
          !(specifiersOf(In, Head) & DeviceSpecifier))
        continue;
      SmallVector<TokenRange, 8> Parameters = splitArguments(contents(Use + 1));
      if (Parameters.size() == 2 &&
          llvm::all_of(Parameters, [&](TokenRange Parameter) {
            return has(Parameter, Head[3].text()) &&
                   !has(Parameter, tok::less, tok::star);
          }))
        mark(In, Head.drop_front(Header), Out);
    }
}

void preferOwnOverloads(const RuleContext &In, Changes &Out) {
  if (!In.Tables.target().Support)
    return;
  markOperators(In, Out);
  if (!In.Context.CompiledAsCuda)
    return;
  markDeviceFunctions(In, Out);
  markMinMaxTemplates(In, Out);
}

} // namespace hipify
