//===- MissingIncludes.cpp - Headers that only CUDA's headers brought in --===//

#include "Engine/IncludePatch.h"
#include "Repairs/Repairs.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"

namespace hipify {

namespace diag = clang::diag;
namespace stdlib = clang::tooling::stdlib;

/// The header, in angle brackets, that declares \p Name, if one is known.
static std::string headerFor(const Token &Name, const Toolchain &Tools) {
  StringRef Scope =
      (&Name)[-1].is(tok::coloncolon) && (&Name)[-2].isIdentifier()
          ? (&Name)[-2].text()
          : "";
  if (Scope == "thrust") {
    bool IsPolicy = Name.isOneOf("device", "host", "seq");
    std::string Path =
        ("thrust/" + (IsPolicy ? "execution_policy" : Name.text()) + ".h")
            .str();
    return llvm::sys::fs::exists(Tools.Rocm + "/include/" + Path)
               ? "<" + Path + ">"
               : "";
  }
  std::optional<stdlib::Symbol> Symbol;
  if (Scope == "std")
    Symbol = stdlib::Symbol::named("std::", Name.text());
  else if (Scope.empty())
    Symbol = stdlib::Symbol::named("", Name.text(), stdlib::Lang::C);
  return Symbol && Symbol->header() ? Symbol->header()->name().str() : "";
}

void repairMissingIncludes(RepairContext &In, const Nodes &) {
  for (const ClangError &Error : In.Errors) {
    if (!Error.is(diag::err_undeclared_var_use, diag::err_unknown_typename,
                  diag::err_no_template, diag::err_no_member,
                  diag::err_no_member_template,
                  diag::err_typename_nested_not_found))
      continue;
    const Token *Name = In.token(Error.Loc);
    if (!Name || Name[-1].isOneOf(tok::period, tok::arrow) ||
        !In.wasCuda(Name->text()))
      continue;
    std::string Header = headerFor(*Name, In.Setting.Tools);
    if (Header.empty())
      continue;
    Patch Include = includeAhead(*In.fileAt(Error.Loc), Name->text().begin(),
                                 "#include " + Header + "\n");
    In.propose({&Error,
                Include.Range,
                ("included " + Header + " for '" + Name->text() +
                 "', which HIP's headers do not bring in")
                    .str(),
                {Include}});
  }
}

} // namespace hipify
