//===- GroupMembers.cpp - Members that ROCm's cooperative groups lack -----===//

#include "Rules.h"
#include "hipify/Mapping/RuleTables.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Variables.h"

namespace hipify {

static bool namesGroup(const RuleContext &In, const Token &Tok) {
  return Tok.isIdentifier() &&
         In.Tables.name(("cooperative_groups::" + Tok.text()).str()) &&
         Tok.text().contains('_') && !Tok.is("thread_rank");
}

/// Whether \p Use declares a group: it follows a group's type or, with `auto`,
/// is initialised by a function of cooperative groups.
static bool declaresGroup(const RuleContext &In, const Token *Use) {
  const Token *Type = Use - 1;
  while (Type->isOneOf(tok::amp, tok::ampamp, "const"))
    --Type;
  if (!Type->is("auto")) {
    const Token *Less =
        closedAngles(*Type) ? templateArgumentsBegin(Type) : nullptr;
    return namesGroup(In, Less ? Less[-1] : *Type);
  }
  if (!Use[1].is(tok::equal))
    return false;
  const Token *Callee = Use + 2;
  while (Callee->isIdentifier() && Callee[1].is(tok::coloncolon))
    Callee += 2;
  return namesGroup(In, *Callee);
}

void rewriteGroupMembers(const RuleContext &In, Changes &Out) {
  llvm::DenseMap<StringRef, bool> Groups;
  auto IsGroup = [&](const Token &Object) {
    if (!Object.isIdentifier() || isMemberAccess(&Object))
      return false;
    auto [Entry, IsNew] = Groups.try_emplace(Object.text());
    if (IsNew)
      Entry->second =
          llvm::any_of(In.File.uses(Object.text()), [&](const Token *Use) {
            return declaresGroup(In, Use);
          });
    return Entry->second;
  };
  for (const GroupMember &Row : groupMembers()) {
    for (const Token *Use : In.File.uses(Row.Name)) {
      if (!Use[-1].is(tok::period) || !Use[1].is(tok::l_paren) ||
          !IsGroup(Use[-2]))
        continue;
      StringRef Callee = span(Use[-2].text(), Use[1].text());
      StringRef Separator = Use[2].is(tok::r_paren) ? "" : ", ";
      if (editWithSupport(
              In,
              replace(Callee, Row.Function + "(" + Use[-2].text() + Separator),
              Row.Header, Row.Name, Callee, Out))
        Out.count(
            {Row.Name.str(), Row.Function.str(), "device_function", "groups"});
    }
  }
}

} // namespace hipify
