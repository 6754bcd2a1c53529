//===- Portability.cpp - Which arms only NVIDIA can compile ---------------===//

#include "Rules/Guards/Portability.h"
#include "Rules/Guards/GuardMacros.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Placeholders.h"

namespace hipify {

TokenRange codeOf(const ParsedFile &File, const Arm &A) {
  TokenRange Rest(A.Head->NextCode, File.code().end());
  return TokenRange(Rest.begin(),
                    llvm::partition_point(Rest, [&](const Token &Tok) {
                      return Tok.text().begin() < A.Body.end();
                    }));
}

bool doesWork(const RuleContext &In, const Arm *A) {
  return A && effectOf(In.Resolver, codeOf(In.File, *A)) == Effect::Work;
}

Portability::Portability(const RuleContext &In) : In(In) {
  const ParsedFile &File = In.File;
  for (const VendorArm &A : vendorArms(File))
    if (A.IsForHip)
      HipArms.insert(A.Body);

  for (StringRef Keyword : {"asm", "__asm__", "__asm"})
    for (const Token *Use : File.uses(Keyword))
      if (File.armAt(Use->text()) && isUntranslatablePtx(In, Use))
        mark(Use->text(), "inline PTX");
  for (const KnownName &Name : In.Names)
    if (Name.Row.State == Status::Missing && !Name.HasStandIn &&
        !isDroppedQualifier(Name.Row.Cuda))
      for (const Token *Use : Name.Uses)
        if (!Use[-1].is("case"))
          mark(Use->text(), Name.Row.Cuda);
  for (const Symbol &Name : File.symbols())
    if (mayBeForeign(Name.Name))
      for (const Token *Use : Name.Uses)
        if (const ForeignLibrary *Library = foreignLibraryOf(
                Name.Name, Use[1].is(tok::coloncolon) ? Use[2].text() : ""))
          mark(Use->text(), Library->Name);
  for (const IncludeLine &Include : In.Includes)
    if (Include.Row && Include.Row->State == Status::Missing)
      mark(Include.Line->Text, Include.Line->includedPath());
  for (const Directive &Line : File.directives()) {
    if (Line.What == Directive::Kind::Message &&
        Line.Text.ltrim("# \t").starts_with("error"))
      mark(Line.Text, "#error");
    else if (Line.What == Directive::Kind::Pragma &&
             Line.Operands.begin()->text().starts_with("nv_"))
      mark(Line.Text, "a pragma of nvcc's");
  }
  for (const Arm &A : File.arms())
    if (A.First == &A && !Obstacles.empty())
      markSwitches(A);
}

/// In `#ifdef HAS_FAST_COPY` with PTX and a portable #else, the obstacle is the
/// arm that defines the macro.
void Portability::markSwitches(const Arm &First) {
  const Token *Tested = llvm::find_if(First.Head->Operands, [](const Token &T) {
    return T.isIdentifier() && !T.is("defined");
  });
  if (Tested->isEnd() || guardMacro(Tested->text()))
    return;
  auto ArmsIf = [&](MacroState State) {
    return possibleArms(First, [&](StringRef Name) {
      return Name == Tested->text() ? State : MacroState();
    });
  };
  auto On = ArmsIf(MacroState::of(1)), Off = ArmsIf(MacroState::undefined());
  if (On.size() != 1 || obstacleIn(On[0]).empty() || Off.size() != 1 ||
      !doesWork(In, Off[0]) || !obstacleIn(Off[0]).empty())
    return;
  SmallVector<const Arm *, 2> &Arms = SwitchedOn[Tested->text()];
  Arms.push_back(On[0]);
  if (Arms.size() > 1)
    return;
  for (const Token *Use : In.File.uses(Tested->text()))
    if (const Directive *Line = In.File.directiveAt(Use->text());
        startsDirective(Use) && Line->What == Directive::Kind::Define &&
        spell(Line->macroBody()) != "0")
      mark(Use->text(), obstacleIn(On[0]));
}

void Portability::mark(StringRef At, StringRef Obstacle) {
  if (const Arm *A = In.File.armAt(At))
    Obstacles.try_emplace(A, Obstacle);
}

void Portability::settle(const Arm &First, ArrayRef<const Arm *> Chosen) {
  if (First.Parent && llvm::none_of(Chosen, [&](const Arm *A) {
        return obstacleIn(A).empty();
      }))
    Obstacles.try_emplace(First.Parent, obstacleIn(Chosen.front()));
}

void Portability::markIfOnlyIn(const Arm &A, StringRef Name) {
  if (!Examined.insert(Name).second)
    return;
  ArrayRef<const Token *> Uses = In.File.uses(Name);
  if (llvm::any_of(Uses, [&](const Token *Use) {
        return !startsWithin(Use->text(), A.Body) &&
               declarationAt(In.File, Use);
      }))
    return;
  for (const Token *Use : Uses)
    if (!Use->inDirective())
      mark(Use->text(), Name);
}

std::vector<StringRef> Portability::namesDefinedIn(const Arm &A) const {
  std::vector<StringRef> Names;
  for (const Token &Tok : codeOf(In.File, A))
    if (Tok.isIdentifier() &&
        (&Tok)[1].isOneOf(tok::l_paren, tok::l_brace, tok::semi, tok::equal))
      if (auto Decl = declarationAt(In.File, &Tok);
          Decl && Decl->Scope != ScopeKind::Block)
        Names.push_back(Tok.text());
  for (const Directive *Line = A.Head + 1;
       Line != In.File.directives().end() && startsWithin(Line->Text, A.Body);
       ++Line)
    if (Line->What == Directive::Kind::Define)
      Names.push_back(Line->macroName());
  return Names;
}

SmallVector<const Arm *, 2> Portability::leaveOut(const Arm &A) {
  SmallVector<const Arm *, 2> AlsoOff;
  for (StringRef Name : namesDefinedIn(A)) {
    markIfOnlyIn(A, Name);
    llvm::append_range(AlsoOff, std::exchange(SwitchedOn[Name], {}));
  }
  return AlsoOff;
}

bool Portability::hasHipTwin(const Arm &A) const {
  const ParsedFile &File = In.File;
  if (!HipArms.overlaps(File.text()))
    return false;
  TokenRange Code = codeOf(File, A);
  const Token *Open = Code.empty() ? nullptr : File.enclosing(Code.begin());
  if (Open &&
      (!Open->is(tok::l_brace) || scopeKind(File, Open) == ScopeKind::Block)) {
    const Token *Before = A.First->Head->NextCode - 1;
    return HipArms.overlaps(Before->text()) ||
           HipArms.overlaps(Code.end()->text());
  }
  return llvm::any_of(namesDefinedIn(A), [&](StringRef Name) {
    return llvm::any_of(File.uses(Name).take_front(64), [&](const Token *Use) {
      return HipArms.overlaps(Use->text()) && declarationAt(File, Use);
    });
  });
}

} // namespace hipify
