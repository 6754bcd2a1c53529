//===- MergedOverloads.cpp - Two CUDA types that become one ---------------===//
//
// The later of two functions becomes a template, which gives way to the earlier
// where both are declared, and serves an includer that sees only the later.
// What cannot be a template is set aside.
//
//===----------------------------------------------------------------------===//

#include "Repairs/Repairs.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Functions.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {

namespace {

struct Definition {
  TokenRange Head;
  TokenRange Body; ///< Empty in a declaration.
  StringRef Text;

  TokenRange tokens() const {
    return {Head.begin(), Head.size() + Body.size()};
  }
};

} // namespace

static std::optional<Definition> definitionAround(RepairContext &In,
                                                  clang::SourceLocation Loc) {
  const Token *Name = In.token(Loc);
  if (!Name || Name->inDirective())
    return std::nullopt;
  const Token *Begin = declarationBegin(*In.fileAt(Loc), Name);
  const Token *Open = Name;
  while (!Open->closes() && !Open->isOneOf(tok::l_brace, tok::semi, tok::eof))
    Open = Open->nextSibling();
  if (!Open->isOneOf(tok::l_brace, tok::semi))
    return std::nullopt;
  const Token *End = Open->nextSibling();
  // A constructor's initialisers may have braces too.
  while (Open->opens() && (End->is(tok::l_brace) || End->is(tok::comma)))
    do
      End = End->nextSibling();
    while (!End->isEnd() && !End[-1].is(tok::r_brace));
  const Token *Last = Open->opens() && End->is(tok::semi) ? End : End - 1;
  return Definition{TokenRange(Begin, Open),
                    Open->opens() ? TokenRange(Open, End) : TokenRange(),
                    span(Begin->text(), Last->text())};
}

/// Whether it is the translation that made the two signatures one.
static bool wereDistinct(const RepairContext &In, const Definition &A,
                         const Definition &B) {
  auto Renamed = [&](const Definition &D) {
    std::string Names;
    for (const Token &Tok : D.Head)
      if (StringRef Was = In.original(Tok.text()); Was != Tok.text())
        Names += (Was + " ").str();
    return Names;
  };
  return Renamed(A) != Renamed(B);
}

void repairMergedOverloads(RepairContext &In, const Nodes &) {
  namespace diag = clang::diag;
  for (const ClangError &Error : In.Errors) {
    if (Error.Notes.empty() ||
        !Error.is(diag::err_redefinition, diag::err_member_redeclared,
                  diag::err_constructor_redeclared,
                  diag::err_conv_function_redeclared,
                  diag::err_ovl_diff_return_type))
      continue;
    const Token *Name = In.token(Error.Loc);
    std::optional<Definition> Later = definitionAround(In, Error.Loc),
                              Earlier =
                                  definitionAround(In, Error.Notes.front().Loc);
    if (!Later || !Earlier || !wereDistinct(In, *Earlier, *Later))
      continue;

    Proposal P{&Error, Name->text(),
               ("two definitions of '" + Name->text() +
                "' have one signature in HIP; the earlier, which ")
                   .str()};
    if (readAlike(Earlier->tokens(), Later->tokens(),
                  std::mem_fn(&Token::text))) {
      P.Message += "reads the same, serves for both";
    } else {
      P.Message += "differs from this one, now takes its uses too";
      P.Finding = finding::MergedOverload;
    }
    // A member that is defined outside its class is set aside in both places.
    if (!Later->Body.empty() && !isQualified(Name) &&
        !Later->Head.front().is("template")) {
      P.Changes = {insertBefore(Later->Text, YieldingTemplate)};
      In.propose(P);
    }
    P.Changes =
        In.enclose(Later->Text,
                   "#if 0 // In HIP this has the signature of an earlier one.");
    In.propose(P);
  }
}

} // namespace hipify
