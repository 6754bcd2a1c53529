//===- WarpProperties.cpp - warpSize among a device's properties ----------===//
//
// Every member `warpSize` is the device's, unless the user has one too. Then
// the object's type tells them apart, or a finding says that it is unknown.
//
//===----------------------------------------------------------------------===//

#include "Rules/Includes/Preamble.h"
#include "Rules/Warps/Warps.h"
#include "hipify/Findings/device.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool isRead(const Token *First, const Token *Last) {
  bool IsAddress = First[-1].is(tok::amp) &&
                   First[-2].isOneOf(tok::l_paren, tok::comma, tok::equal);
  return !IsAddress && !Last[1].isOneOf(tok::equal, tok::l_paren);
}

namespace {
enum class Owner { Unknown, Device, User };
} // namespace

/// Whose member \p Use is, where the user has one of that name too.
static Owner whoseMember(const Resolver &Names, const Token *Use) {
  ValueType Object = Names.typeOfOperand(Use - 2);
  if (Object.isAlways([](const Type &T) { return T.Name == "cudaDeviceProp"; }))
    return Owner::Device;
  return Object.isAlways(std::mem_fn(&Type::IsUsers)) &&
                 !Names.lookup(Use).empty()
             ? Owner::User
             : Owner::Unknown;
}

void rewriteWarpProperties(const RuleContext &In, Changes &Out) {
  if (In.Opts.NativeWarps)
    return;
  ArrayRef<const Token *> Uses = In.File.uses("warpSize");
  if (Uses.empty() || (In.Names.empty() && !In.Context.CompiledAsCuda &&
                       !In.sees(AnyToolkitHeader)))
    return;
  auto Own = In.Context.Own.find("warpSize");
  bool UserHasOne = Own != In.Context.Own.end() && (Own->second & OwnMember);

  for (const Token *Use : Uses) {
    if (!isMemberAccess(Use))
      continue;
    const Token *First = operandBegin(Use);
    Owner Whose = UserHasOne ? whoseMember(In.Resolver, Use) : Owner::Device;
    if (Whose == Owner::User || !isRead(First ? First : Use, Use) ||
        (First && First[-1].is(tok::l_paren) && First[-2].is(WarpSizeOfMacro)))
      continue;
    if (!First || Whose == Owner::Unknown) {
      Out.report(finding::WarpSizeQuery, Use->text(),
                 "if this 'warpSize' is a device's property, it is 64 on GPUs "
                 "whose wavefront holds two warps",
                 "warpSize");
      continue;
    }
    StringRef Read = span(First->text(), Use->text());
    if (editWithSupport(
            In,
            {insertBefore(Read, WarpSizeOfMacro + "("), insertAfter(Read, ")")},
            WarpSizeHeader, "warpSize", Read, Out))
      Out.count({".warpSize", WarpSizeOfMacro.str(), "device", "runtime"});
  }
}

} // namespace hipify
