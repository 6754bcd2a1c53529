//===- DeviceProperties.cpp - Properties that ROCm fills differently ------===//
//
//   prop.unifiedAddressing  ->  hipify_corrected(prop).unifiedAddressing
//
// In C++ that function passes an object of any other type through, so the
// compiler decides where the resolver cannot.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "Rules/Includes/Preamble.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef Corrector = "hipify_corrected";

/// Whether queries.h corrects the member \p Name.
static bool isCorrected(StringRef Name) {
  if (Name.consume_front("maxTexture") || Name.consume_front("maxSurface"))
    return Name.substr(1).starts_with("D") || Name.starts_with("Cubemap");
  return Name == "unifiedAddressing" || Name == "maxBlocksPerMultiProcessor" ||
         Name == "sharedMemPerMultiprocessor" ||
         Name == "singleToDoublePrecisionPerfRatio";
}

/// Whether the member \p Use of the operand from \p First only gives a number.
static bool isReadAsNumber(const Token *First, const Token *Use) {
  StringRef Name = Use->text();
  bool IsArray =
      Name.contains("2D") || Name.contains("3D") || Name.ends_with("Layered");
  if (IsArray != Use[1].is(tok::l_square))
    return false;
  const Token *Next = IsArray ? Use[1].nextSibling() : Use + 1;
  bool IsAddress = First[-1].is(tok::amp) &&
                   First[-2].isOneOf(tok::l_paren, tok::comma, tok::equal);
  return !IsAddress && !isAssignment(*Next) &&
         !Next->isOneOf(tok::l_paren, tok::plusplus, tok::minusminus);
}

static void correctRead(const RuleContext &In, const Token *Use, Changes &Out) {
  const Token *First = isMemberAccess(Use) ? operandBegin(Use) : nullptr;
  if (!First || First->is(Corrector) || !isReadAsNumber(First, Use) ||
      In.Device.around(Use))
    return;
  ValueType Type = In.Resolver.typeOfOperand(Use - 2);
  if (Type.isKnown() ? !Type.isAlways([](const hipify::Type &T) {
        return T.Name == "cudaDeviceProp";
      })
                     : Use[-1].is(tok::arrow) && First->is("this"))
    return;
  StringRef Object = span(First->text(), Use[-2].text());
  bool IsPointer = Use[-1].is(tok::arrow);
  if (editWithSupport(
          In,
          {insertBefore(Object, Corrector + (IsPointer ? "(*" : "(")),
           replace(Use[-1].text(), ").")},
          "queries.h", Use->text(), Use->text(), Out))
    Out.count(
        {("." + Use->text()).str(), Corrector.str(), "device", "runtime"});
}

void correctDeviceProperties(const RuleContext &In, Changes &Out) {
  if (In.Names.empty() && !In.Context.CompiledAsCuda &&
      !In.sees(AnyToolkitHeader))
    return;
  for (const Symbol &Sym : In.File.symbols())
    if (isCorrected(Sym.Name))
      for (const Token *Use : Sym.Uses)
        correctRead(In, Use, Out);
}

} // namespace hipify
