//===- CaseLabels.cpp - Labels that vanish or collide ---------------------===//
//
// Only the label is commented out. Its statements stay, so a label above that
// falls through to them still does.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {

namespace {

struct Label {
  const NameRow *Row;
  /// `case NAME:`, or the call of a macro that makes a whole case of NAME.
  TokenRange Tokens;

  StringRef text() const { return textOf(Tokens); }
};

} // namespace

/// Whether the macro's body is `case PARAMETER:`, alone or before statements
/// that leave the switch.
static bool makesCase(const Directive &Define, unsigned Argument) {
  SmallVector<TokenRange, 8> Parameters =
      splitArguments(Define.macroParameters());
  TokenRange Body = Define.macroBody();
  if (Argument >= Parameters.size() || Parameters[Argument].size() != 1 ||
      Body.size() < 3 || !Body[0].is("case") ||
      !Body[1].is(Parameters[Argument][0].text()) || !Body[2].is(tok::colon))
    return false;
  return Body.size() == 3 || llvm::any_of(Body, [](const Token &Tok) {
           return Tok.isOneOf("return", "break");
         });
}

/// Whether no case above \p Macro, a macro's name, can fall through into it.
static bool startsFresh(const Token *Macro) {
  const Token *Before = Macro[-1].is(tok::semi) ? Macro - 2 : Macro - 1;
  if (Before->is(tok::r_paren) && Before->previousSibling()->is(Macro->text()))
    return true;
  return Before->isOneOf(tok::l_brace, "break") ||
         statementBegin(Before)->is("return");
}

/// The macro call that makes a case of its argument \p Name, if there is one.
static TokenRange macroCase(const ParsedFile &File, const Token *Name) {
  const Token *Open = File.enclosing(Name);
  if (!Open || !Open->is(tok::l_paren) || !Open[-1].isIdentifier())
    return {};
  std::optional<Call> Use = parseCall(Open - 1);
  if (!Use || !startsFresh(Use->Name))
    return {};
  const TokenRange *Argument = llvm::find_if(Use->Arguments, [&](TokenRange A) {
    return A.size() == 1 && A.data() == Name;
  });
  const Token *First = File.uses(Use->Name->text()).front();
  const Directive *Define = File.directiveAt(First->text());
  if (!Define || Define->What != Directive::Kind::Define ||
      Define->macroName() != First->text() || !Define->isFunctionLike() ||
      Argument == Use->Arguments.end() ||
      !makesCase(*Define, Argument - Use->Arguments.begin()))
    return {};
  return TokenRange(Use->Name, Use->Close + 1);
}

/// The tokens of the label whose constant is \p Name, if there is one.
static TokenRange labelAround(const ParsedFile &File, const Token *Name) {
  const Token *First = Name - 1;
  // Skip `::` and `cudaError::`.
  if (First->is(tok::coloncolon))
    First -= First[-1].isIdentifier() && !First[-1].is("case") ? 2 : 1;
  const Token *Last = Name + 1;
  if (First->is(tok::l_paren) && First->partner() == Last &&
      First[-1].is("case")) {
    --First;
    ++Last;
  }
  if (First->is("case") && Last->is(tok::colon))
    return TokenRange(First, Last + 1);
  return macroCase(File, Name);
}

static unsigned armDepth(const ParsedFile &File, StringRef At) {
  unsigned Depth = 0;
  for (const Arm *Around = File.armAt(At); Around; Around = Around->Parent)
    ++Depth;
  return Depth;
}

/// Comments do not nest, so a label that holds one is set aside token by token.
static bool commentOut(const Label &L, Changes &Out) {
  auto Hide = [](StringRef Text) {
    return replace(Text, "/* " + Text + " */");
  };
  if (!L.text().contains("/*") && !L.text().contains("//"))
    return Out.edit(Hide(L.text()));
  SmallVector<Patch> Patches;
  for (const Token &Tok : L.Tokens)
    Patches.push_back(Hide(Tok.text()));
  return Out.edit(Patches);
}

static bool hasTarget(const NameRow &Row, const Target &For) {
  return Row.State != Status::Missing && (!For.Roc || rocObstacle(Row).empty());
}

/// Whether \p L only gives its value's name, as in `case X: return "X";`.
static bool onlyNamesValue(const Label &L) {
  const Token *Next = L.Tokens.end();
  return Next->is("return") && Next[1].isString();
}

/// Reports all of one switch's labels at the first, since a switch that names
/// every error of CUDA has dozens.
static void setAsideMissing(const RuleContext &In, ArrayRef<Label> Labels,
                            Changes &Out) {
  SmallVector<const Label *> Gone;
  for (const Label &L : Labels)
    if (!hasTarget(*L.Row, In.Tables.target()) && commentOut(L, Out))
      Gone.push_back(&L);
  if (Gone.empty())
    return;
  StringRef Name = Gone.front()->Row->Cuda;
  std::string Others = Gone.size() == 1 ? "its label is"
                                        : "its label and " +
                                              std::to_string(Gone.size() - 1) +
                                              " more of this switch are";
  bool IsNameTable =
      llvm::all_of(Gone, [](const Label *L) { return onlyNamesValue(*L); });
  Out.report(IsNameTable ? finding::UnusedCaseLabel : finding::CaseLabel,
             Gone.front()->text(),
             "'" + Name + "' has no counterpart; " + Others + " commented out",
             Name);
}

/// Of the labels that become one, keeps that which is compiled most often and,
/// among those, an exact counterpart.
static void setAsideDuplicates(const RuleContext &In, SmallVector<Label> Labels,
                               Changes &Out) {
  auto Rank = [&](const Label &L) {
    return std::pair(armDepth(In.File, L.text()),
                     L.Row->State == Status::Caveat);
  };
  llvm::stable_sort(Labels, [&](const Label &A, const Label &B) {
    return Rank(A) < Rank(B);
  });
  // By target: for each CUDA name, its first label in each arm.
  llvm::StringMap<SmallVector<const Label *, 1>> Kept;
  for (const Label &L : Labels) {
    if (!hasTarget(*L.Row, In.Tables.target()))
      continue;
    auto &Rivals = Kept[L.Row->Hip];
    const auto *Rival = llvm::find_if(Rivals, [&](const Label *Other) {
      return Other->Row != L.Row &&
             !areAlternatives(In.File, Other->text(), L.text());
    });
    if (Rival == Rivals.end()) {
      if (llvm::none_of(Rivals, [&](const Label *Other) {
            return Other->Row == L.Row &&
                   In.File.armAt(Other->text()) == In.File.armAt(L.text());
          }))
        Rivals.push_back(&L);
    } else if (commentOut(L, Out)) {
      Out.report(finding::CaseLabel, L.text(),
                 "'" + L.Row->Cuda + "' and '" + (*Rival)->Row->Cuda +
                     "' both become '" + L.Row->Hip +
                     "'; this label is commented out",
                 L.Row->Cuda);
    }
  }
}

void rewriteCaseLabels(const RuleContext &In, Changes &Out) {
  if (In.File.uses("case").empty())
    return;
  // Labels in a macro's body may have no brace around them.
  llvm::MapVector<const void *, SmallVector<Label>> BySwitch;
  for (const KnownName &Name : In.Names) {
    bool IsConstant = Name.Row.Kind == NameKind::Enumerator ||
                      Name.Row.Kind == NameKind::Macro;
    if (!IsConstant || Name.HasStandIn)
      continue;
    for (const Token *Use : Name.Uses) {
      TokenRange Tokens = labelAround(In.File, Use);
      if (Tokens.empty() || holdsDirective(Tokens.drop_front()))
        continue;
      const void *Switch = In.File.enclosing(Tokens.data());
      BySwitch[Switch ? Switch : In.File.directiveAt(Use->text())].push_back(
          {&Name.Row, Tokens});
    }
  }
  for (auto &[Switch, Labels] : BySwitch) {
    llvm::sort(Labels, [](const Label &A, const Label &B) {
      return A.text().data() < B.text().data();
    });
    setAsideMissing(In, Labels, Out);
    setAsideDuplicates(In, Labels, Out);
  }
}

} // namespace hipify
