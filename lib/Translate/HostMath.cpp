//===- HostMath.cpp - min, max and their kin ------------------------------===//
//
// These calls keep their names, and a support header adds the overloads that
// CUDA has. data/overloads.tsv lists them.
//
//===----------------------------------------------------------------------===//

#include "Warps.h"
#include "hipify/Core/Data.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

namespace {
struct OverloadRow {
  StringRef Name, Header;
  unsigned Arguments;
  bool IsHostOnly;
  StringRef With, Unless;
};
} // namespace

static ArrayRef<OverloadRow> overloadRows() {
  static const std::vector<OverloadRow> Rows = [] {
    std::vector<OverloadRow> Result;
    for (const TableRow &Row : tableRows(dataFile("overloads.tsv")))
      Result.push_back({Row[0], Row[1], llvm::hexDigitValue(Row[2][0]),
                        Row[3] == "host", Row[4], Row[5]});
    return Result;
  }();
  return Rows;
}

/// Whether the file may see \p Header, through its includers or its includes.
static bool sees(const Source &In, StringRef Header) {
  return In.Context.Inherited.count(Header) ||
         llvm::any_of(In.Includes, [&](const IncludeLine &Include) {
           return Include.Context->MayProvide.count(Header) ||
                  (Include.Row && llvm::is_contained(Include.Row->Hip, Header));
         });
}

static bool appliesTo(const Source &In, const OverloadRow &Row) {
  auto Supplies = [&](const IncludeLine &Include) {
    return Include.Line->includedPath() == Row.Unless;
  };
  auto IsPresent = [&](StringRef Sign) {
    return Sign.contains('/') ? sees(In, Sign) : !In.File.uses(Sign).empty();
  };
  return (Row.Unless.empty() || llvm::none_of(In.Includes, Supplies)) &&
         (Row.With.empty() ||
          llvm::any_of(llvm::split(Row.With, ' '), IsPresent));
}

/// The place from which a macro of the file's own is sure to have \p Name, or
/// the end of the text. A fallback under `#ifndef` counts, as CUDA's functions
/// are no macros.
static const char *macroFrom(const ParsedFile &File, StringRef Name) {
  const char *From = File.text().end();
  for (const Directive &Line : File.directives()) {
    if (Line.What == Directive::Kind::Undef && Line.macroName() == Name)
      From = File.text().end();
    if (Line.What != Directive::Kind::Define || Line.macroName() != Name)
      continue;
    const Arm *Around = Line.Parent;
    if (Around && Around->Head->What == Directive::Kind::Ifndef &&
        Around->Head->macroName() == Name)
      Around = Around->Parent;
    if (!Around || Around == File.includeGuard())
      From = std::min(From, Line.Text.begin());
  }
  return From;
}

static bool callsCudas(const Source &In, const OverloadRow &Row,
                       const Token *Use) {
  std::optional<Call> Made = parseCall(Use);
  if (!Made || Made->Open != Use + 1 ||
      Made->Arguments.size() != Row.Arguments || isMemberAccess(Use) ||
      isQualified(Use) || declarationAt(In.File, Use))
    return false;
  const DeviceFunction *Function = In.Device.around(Use);
  return !Row.IsHostOnly || !Function || Function->IsHostToo;
}

void supplyHostMath(const Source &In, Changes &Out) {
  if (!In.Context.CompiledAsCuda)
    return;
  for (const OverloadRow &Row : overloadRows()) {
    ArrayRef<const Token *> Uses = In.File.uses(Row.Name);
    if (Uses.empty() || !appliesTo(In, Row))
      continue;
    const char *Macro = macroFrom(In.File, Row.Name);
    for (const Token *Use : Uses) {
      if (Use->text().begin() >= Macro || !callsCudas(In, Row, Use))
        continue;
      if (In.Tables.target().Support)
        Out.needSupport(Row.Header, Use->text());
      else
        reportWithheld(Row.Name, Row.Header, Use->text(), Out);
    }
  }
}

} // namespace hipify
