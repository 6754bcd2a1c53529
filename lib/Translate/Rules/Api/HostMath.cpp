//===- HostMath.cpp - min, max and their kin ------------------------------===//
//
// These calls keep their names, and a support header adds the overloads that
// CUDA has. data/rules/overloads.tsv lists them, and the few that change their
// name.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"
#include "hipify/Mapping/RuleTables.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool appliesTo(const RuleContext &In, const OverloadRow &Row) {
  auto Supplies = [&](const IncludeLine &Include) {
    return Include.Line->includedPath() == Row.Unless;
  };
  auto IsPresent = [&](StringRef Sign) {
    return Sign.contains('/') ? In.sees(Sign) : !In.File.uses(Sign).empty();
  };
  return (Row.Unless.empty() || llvm::none_of(In.Includes, Supplies)) &&
         (Row.With.empty() || llvm::any_of(Row.With, IsPresent));
}

/// Whether a macro of the file's own is sure to replace \p Use. A fallback
/// under
/// `#ifndef` counts, as CUDA's functions are no macros.
static bool isOwnMacro(const RuleContext &In, const Token *Use,
                       const Arm *IncludeGuard) {
  const Directive *Line = In.Resolver.macroLineBefore(Use);
  if (!Line || Line->What != Directive::Kind::Define)
    return false;
  const Arm *Around = Line->Parent;
  if (Around && Around->Head->What == Directive::Kind::Ifndef &&
      Around->Head->macroName() == Use->text())
    Around = Around->Parent;
  return !Around || Around == IncludeGuard;
}

/// Whether \p Use refers to a variable or a macro's parameter.
static bool isHidden(const Resolver &Names, const Token *Use) {
  return llvm::any_of(Names.lookupPastMacros(Use), [](const Declaration &Decl) {
    return Decl.What != Declaration::Kind::Function;
  });
}

/// Whether \p Use is the name in `(max)(a, b)`, which no macro replaces.
static bool isShielded(const Token *Use) {
  return Use[1].is(tok::r_paren) && Use[2].is(tok::l_paren);
}

/// Whether \p Use is all of an argument or ends a macro, to be called later.
static bool isHandedOn(const ParsedFile &File, const Token *Use) {
  if (Use->inDirective() && Use[1].isEnd())
    return File.directiveAt(Use->text())->What == Directive::Kind::Define;
  const Token *Before = Use - 1 - Use[-1].is(tok::coloncolon);
  return Before->isOneOf(tok::l_paren, tok::comma) &&
         Use[1].isOneOf(tok::r_paren, tok::comma);
}

static bool mayHaveArguments(const Call &Made, unsigned Count) {
  return Made.Arguments.size() == Count ||
         (!Made.Arguments.empty() && Made.Arguments.back().size() == 1 &&
          Made.Arguments.back()[0].is("__VA_ARGS__"));
}

static bool mayBeCudas(const RuleContext &In, const OverloadRow &Row,
                       const Token *Use) {
  if (isMemberAccess(Use) || isQualified(Use) || declarationAt(In.File, Use))
    return false;
  std::optional<Call> Made = parseCall(Use);
  if (Made ? Made->Open != Use + 1 || !mayHaveArguments(*Made, Row.Arguments)
           : !isHandedOn(In.File, Use) || isHidden(In.Resolver, Use))
    return false;
  const DeviceFunction *Function = In.Device.around(Use);
  if (Row.Where == OverloadRow::Side::Device)
    return Function || Use->inDirective();
  return Row.Where == OverloadRow::Side::Both || !Function ||
         Function->IsHostToo;
}

/// The place from which the whole file sees the names of `std`, or its end.
static const char *stdOpenFrom(const ParsedFile &File) {
  for (const Token *Use : File.uses("using"))
    if (Use[1].is("namespace") && Use[2].is("std") && Use[3].is(tok::semi) &&
        !Use->inDirective() && !File.enclosing(Use))
      return Use->text().begin();
  return File.text().end();
}

/// Turns `sincos(x, &s, &c)` into a call of `sincosf` if `c` is a float.
static void chooseByResult(const RuleContext &In, const Token *Use,
                           Changes &Out) {
  std::optional<Call> Made = parseCall(Use);
  if (!Made || Made->Arguments.back().empty())
    return;
  ValueType Result =
      In.Resolver.typeOf(Made->Arguments.back()).withPointers(-1);
  StringRef Name = Use->text();
  std::string Single = (Name + "f").str();
  if (!Result.is("float") && !Result.is("double"))
    Out.report(finding::CallCaveat, Name,
               "'" + Name +
                   "': HIP has it only for doubles; for floats, call " + Single,
               Name);
  else if (Result.is("float") && Out.edit(replace(Name, Single)))
    Out.count({Name.str(), Single, "device_function", "device"});
}

static void supplyOverloads(const RuleContext &In, const OverloadRow &Row,
                            StringRef Name, Changes &Out) {
  using Action = OverloadRow::Action;
  ArrayRef<const Token *> Uses = In.File.uses(Name);
  if (Uses.empty() || !appliesTo(In, Row))
    return;
  bool IsStandard = Row.What == Action::IncludeStandard;
  const Arm *Guard = In.File.includeGuard();
  const char *End = IsStandard ? stdOpenFrom(In.File) : In.File.text().end();
  for (const Token *Use : Uses) {
    StringRef At = Use->text();
    if (At.begin() >= End || (isOwnMacro(In, Use, Guard) && !isShielded(Use)) ||
        !mayBeCudas(In, Row, Use))
      continue;
    if (Row.What == Action::AddFloatSuffix)
      chooseByResult(In, Use, Out);
    else if (IsStandard)
      Out.needHeader(Row.Header, At);
    else if (In.Tables.target().Support)
      Out.needSupport(Row.Header, At);
    else
      reportNeedsSupport(Name, Row.Header, At, Out);
  }
}

void supplyHostMath(const RuleContext &In, Changes &Out) {
  for (const OverloadRow &Row : overloadRows())
    for (StringRef Name : Row.Names)
      supplyOverloads(In, Row, Name, Out);
}

} // namespace hipify
