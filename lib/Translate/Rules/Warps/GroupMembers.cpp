//===- GroupMembers.cpp - Members that ROCm's cooperative groups lack -----===//

#include "Rules/Warps/Warps.h"
#include "hipify/Core/Data.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Variables.h"

namespace hipify {

static bool namesGroup(const Source &In, const Token &Tok) {
  return Tok.isIdentifier() &&
         In.Tables.name(("cooperative_groups::" + Tok.text()).str()) &&
         Tok.text().contains('_') && !Tok.is("thread_rank");
}

/// Whether \p Use declares a group: it follows a group's type or, with `auto`,
/// is initialised by a function of cooperative groups.
static bool declaresGroup(const Source &In, const Token *Use) {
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

/// Whether the last declaration before \p Name shows a tile of fixed size.
static bool isTile(const ParsedFile &File, const Token *Name) {
  const Token *Declared = lastDeclaration(File, Name);
  if (!Declared || Declared->inDirective())
    return false;
  if (const Token *Type = Declared - 1 - Declared[-1].is(tok::amp);
      closedAngles(*Type)) {
    const Token *Less = templateArgumentsBegin(Type);
    return Less && Less[-1].is("thread_block_tile");
  }
  return llvm::any_of(TokenRange(Declared, Name).take_front(5),
                      [](const Token &T) {
                        return T.is("tiled_partition") && (&T)[1].is(tok::less);
                      });
}

static void reportTilesOfTiles(const Source &In, Changes &Out) {
  for (const Token *Use : In.cudaUses("cooperative_groups::tiled_partition"))
    if (std::optional<Call> Made = parseCall(Use);
        Made && Use[1].is(tok::less) && Made->Close == Made->Open + 2 &&
        !Use->inDirective() && isTile(In.File, Made->Open + 1))
      Out.report(
          "unsupported-call", Use->text(),
          "ROCm 6.4 cannot split a tile into tiles of a fixed size; split "
          "the block, which gives the same tiles with other meta ranks",
          "tiled_partition");
}

void rewriteGroupMembers(const Source &In, Changes &Out) {
  reportTilesOfTiles(In, Out);
  static const std::vector<TableRow> Rows =
      tableRows(dataFile("rules/group-members.tsv"));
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
  for (const TableRow &Row : Rows) {
    for (const Token *Use : In.File.uses(Row[0])) {
      if (!Use[-1].is(tok::period) || !Use[1].is(tok::l_paren) ||
          !IsGroup(Use[-2]))
        continue;
      StringRef Callee = span(Use[-2].text(), Use[1].text());
      StringRef Separator = Use[2].is(tok::r_paren) ? "" : ", ";
      if (editWithSupport(
              In, replace(Callee, Row[1] + "(" + Use[-2].text() + Separator),
              Row[2], Row[0], Callee, Out))
        Out.count({Row[0].str(), Row[1].str(), "device_function", "groups"});
    }
  }
}

} // namespace hipify
