//===- MemberConstants.cpp - Constants that are reached through `this` ----===//
//
// nvcc takes `this->width` for a constant if width is one. `Class::width` names
// the same member, and is a constant for Clang too.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Nodes.h"
#include "hipify/Syntax/Expressions.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

namespace hipify {

using namespace clang;

/// Replaces the `this->` at \p This, whose file holds \p Loc, with its class.
static void nameClass(RepairContext &In, SourceLocation Loc, const Token *This,
                      Patches &Changes) {
  const ParsedFile &File = *In.fileAt(Loc);
  if (!This->is("this") || !This[1].is(tok::arrow))
    return;
  for (const Token *Open = File.enclosing(This); Open;
       Open = File.enclosing(Open))
    if (StringRef Class = Open->is(tok::l_brace) ? ownerName(File, Open) : "";
        !Class.empty())
      return Changes.push_back(
          replace(span(This->text(), This[1].text()), Class + "::"));
}

/// The same for each `this->` among the template arguments of the call at
/// \p Loc, which may be inside the macro for a launch.
static void nameClassInArguments(RepairContext &In, SourceLocation Loc,
                                 Patches &Changes) {
  const Token *Call = In.token(Loc);
  for (const Token *Tok = Call; Tok && !Tok->isOneOf(tok::semi, tok::eof);
       ++Tok)
    if (const Token *Greater = templateArgumentsEnd(Tok))
      for (; Tok < Greater; ++Tok)
        nameClass(In, Loc, Tok, Changes);
}

void repairMemberConstants(RepairContext &In, const Nodes &Tree) {
  for (const ClangError &Error : In.Errors) {
    Patches Changes;
    for (const ClangError &Note : Error.Notes) {
      if (!Changes.empty())
        break;
      if (Note.is(diag::note_ovl_candidate_explicit_arg_mismatch_named,
                  diag::note_ovl_candidate_explicit_arg_mismatch_unnamed))
        nameClassInArguments(
            In,
            In.token(Error.Loc)
                ? Error.Loc
                : Tree.AST.getSourceManager().getExpansionLoc(Error.Loc),
            Changes);
      else if (const Token *This = In.token(Note.Loc);
               This && Note.is(diag::note_constexpr_this))
        nameClass(In, Note.Loc, This, Changes);
    }
    if (!Changes.empty())
      In.propose({&Error, Changes.front().Range,
                  "named a constant by its class, since Clang takes none "
                  "through 'this'",
                  Changes});
  }
}

} // namespace hipify
