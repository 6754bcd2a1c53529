//===- Regions.cpp - Text that no rule may touch --------------------------===//

#include "Rules.h"
#include "Rules/Guards/GuardMacros.h"
#include "hipify/Translate/Translate.h"

namespace hipify {

/// `#define cudaMalloc hipMalloc` is the user's own bridge to HIP. Renamed, it
/// would redefine HIP's name.
static bool bridgesToHip(const RuleContext &In, const Directive &Line) {
  const KnownName *Name = In.known(Line.macroName());
  return Name && Name->Row.Hip != Name->Row.Cuda &&
         llvm::any_of(Line.macroBody(), [&](const Token &Tok) {
           return Tok.isIdentifier() &&
                  (Tok.text() == Name->Row.Hip ||
                   Tok.text().ltrim('_').starts_with_insensitive("hip") ||
                   Tok.text().starts_with_insensitive("roc"));
         });
}

const Token *aliasForHip(const KnownName &Name) {
  for (const Token *Use : Name.Uses)
    if (Name.Row.Kind == NameKind::Namespace && Use[1].is(tok::equal) &&
        Use[2 + Use[2].is(tok::coloncolon)].is(Name.Row.Hip))
      return Use;
  return nullptr;
}

std::vector<StringRef> settledRegions(const ParsedFile &File) {
  std::vector<StringRef> Regions;
  llvm::append_range(Regions, switchedOffRegions(File));
  for (const VendorArm &A : vendorArms(File))
    Regions.push_back(A.Body);
  return Regions;
}

void protectRegions(const RuleContext &In, Changes &Out) {
  for (StringRef Region : settledRegions(In.File))
    Out.protect(Region);
  // ROCm's PyTorch always defines this one.
  for (const OptionArm &A : optionArms(In.File))
    if (A.Macro == "USE_ROCM" && !A.NeedsMacro)
      Out.silence(A.Body);
  for (const Directive &Line : In.File.directives())
    if (Line.What == Directive::Kind::Define && bridgesToHip(In, Line))
      Out.protect(Line.Text);
  for (const KnownName &Name : In.Names)
    if (const Token *Alias = aliasForHip(Name))
      Out.protect(Alias->text());
}

} // namespace hipify
