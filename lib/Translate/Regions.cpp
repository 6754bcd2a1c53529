//===- Regions.cpp - Text that no rule may touch --------------------------===//

#include "GuardMacros.h"
#include "Rules.h"

namespace hipify {

/// `#define cudaMalloc hipMalloc` is the user's own bridge to HIP. Renamed, it
/// would redefine HIP's name.
static bool bridgesToHip(const Source &In, const Directive &Line) {
  const KnownName *Name = In.known(Line.macroName());
  return Name && Name->Row.Hip != Name->Row.Cuda &&
         llvm::any_of(Line.macroBody(), [&](const Token &Tok) {
           return Tok.isIdentifier() &&
                  (Tok.text() == Name->Row.Hip ||
                   Tok.text().ltrim('_').starts_with_insensitive("hip") ||
                   Tok.text().starts_with_insensitive("roc"));
         });
}

void protectRegions(const Source &In, Changes &Out) {
  for (StringRef Region : switchedOffRegions(In.File))
    Out.protect(Region);

  for (const VendorArm &A : vendorArms(In.File))
    Out.protect(A.Body);

  for (const Directive &Line : In.File.directives())
    if (Line.What == Directive::Kind::Define && bridgesToHip(In, Line))
      Out.protect(Line.Text);
}

} // namespace hipify
