//===- Guards.cpp - Conditionals on CUDA's macros -------------------------===//
//
// HIP defines none of CUDA's macros, so every such conditional would flip in
// silence. A test for being defined gets HIP's macro. A number such as
// __CUDA_ARCH__ gets a value for each conditional: one that picks the arm for
// modern GPUs if HIP supports that code, and else one that picks a portable
// arm.
//
//===----------------------------------------------------------------------===//

#include "hipify/Findings/guards.h"
#include "Rules/Guards/GuardMacros.h"
#include "Rules/Guards/Portability.h"
#include "hipify/Findings/names.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {

using Kind = GuardMacro::Kind;

static constexpr int64_t BaseVersion = 12000;

/// The GPUs and toolkits to assume when the default ones choose a bad arm.
static constexpr int64_t NewerArchs[] = {860, 890, 900, 1000, 1200};
static constexpr int64_t OlderArchs[] = {750, 700, 610, 600, 530,
                                         500, 350, 300, 200, 130};
static constexpr int64_t OtherVersions[] = {11080, 11060, 11040, 11020,
                                            11010, 11000, 10020, 10000,
                                            9000,  8000,  12040, 12080};

namespace {

/// The NVIDIA GPU and CUDA version that an AMD build is treated as, in one
/// conditional. An Arch of zero stands for the default of guards.tsv.
struct AssumedCudaTarget {
  int64_t Arch = 0;
  int64_t Version = BaseVersion;

  int64_t valueOf(const GuardMacro &Macro) const {
    int64_t Stated = 0;
    if (Macro.What == Kind::Arch && Arch)
      return Arch;
    if (!Macro.Value.getAsInteger(10, Stated))
      return Stated;
    int64_t Major = Version / 1000, Minor = Version % 1000 / 10;
    return llvm::StringSwitch<int64_t>(Macro.Value)
        .Case("major", Major)
        .Case("minor", Minor)
        .Case("nvcc", Major * 10000 + Minor * 100)
        .Default(Version);
  }
};

struct Mention {
  const Token *Name;
  const GuardMacro *Macro;
  /// Its value matters, and not just whether it is defined.
  bool IsNumber;
};

using Arms = SmallVector<const Arm *, 4>;

class GuardRewriter {
public:
  GuardRewriter(const RuleContext &In, Changes &Out) : In(In), Out(Out) {}

  void run() {
    collect();
    if (!ByConditional.empty()) {
      Ports.emplace(In);
      // At its end, a conditional's inner ones are settled.
      for (const Arm *First : conditionalsByEnd())
        rewriteConditional(*First);
    }
    for (const Mention &Use : Loose)
      rewriteLoose(Use);
  }

private:
  static bool isOperandOfDefined(const Token *Name) {
    return Name[-1].is("defined") ||
           (Name[-1].is(tok::l_paren) && Name[-2].is("defined"));
  }

  static bool usesValue(const Token *Name, const Directive *Line) {
    if (isOperandOfDefined(Name) ||
        (startsDirective(Name) && !Line->macroName().empty()))
      return false;
    if (!Line || Line->What == Directive::Kind::Define)
      return true;
    const Token *Before = Name - 1, *After = Name + 1;
    for (; Before->is(tok::l_paren) && After->is(tok::r_paren); --Before)
      ++After;
    return !Before->isOneOf(tok::eof, tok::l_paren, tok::exclaim, tok::ampamp,
                            tok::pipepipe) ||
           !After->isOneOf(tok::eof, tok::r_paren, tok::ampamp, tok::pipepipe);
  }

  void collect() {
    for (const GuardMacro &Macro : guardMacros()) {
      ArrayRef<const Token *> Uses = In.File.uses(Macro.Name);
      if (Uses.empty() || Macro.What == Kind::Hip ||
          In.Context.Own.count(Macro.Name) ||
          In.Tables.userMap().keeps(Macro.Name))
        continue;
      for (const Token *Use : Uses) {
        if (Out.isProtected(Use->text()) ||
            (Use[-1].is(tok::l_paren) && Use[-2].is("HIPIFY_VERSION")))
          continue;
        const Directive *Line = In.File.directiveAt(Use->text());
        Mention Found{Use, &Macro, Macro.isNumber() && usesValue(Use, Line)};
        const Arm *Opened = Line && Line->What < Directive::Kind::Else
                                ? In.File.armOpenedBy(*Line)
                                : nullptr;
        (Opened ? ByConditional[Opened->First] : Loose).push_back(Found);
      }
    }
  }

  std::vector<const Arm *> conditionalsByEnd() const {
    std::vector<const Arm *> Last;
    for (const Arm &A : In.File.arms())
      if (!A.Next)
        Last.push_back(&A);
    llvm::stable_sort(Last, [](const Arm *A, const Arm *B) {
      return A->Body.end() < B->Body.end();
    });
    for (const Arm *&A : Last)
      A = A->First;
    return Last;
  }

  /// The arms that the device pass may choose once \p First is rewritten.
  static Arms armsFor(const Arm &First, const AssumedCudaTarget &As) {
    return possibleArms(First, [&](StringRef Name) {
      const GuardMacro *Macro = guardMacro(Name);
      if (!Macro || Macro->What == Kind::Header || Macro->What == Kind::Hip ||
          (Macro->What == Kind::Flag && Macro->Flag != "__HIPCC__"))
        return MacroState();
      return MacroState::of(Macro->isNumber() ? As.valueOf(*Macro) : 1);
    });
  }

  /// The arms that it may choose if it stays as it is.
  static Arms armsIfKept(const Arm &First) {
    return possibleArms(First, [](StringRef Name) {
      return guardMacro(Name) ? MacroState::undefined() : MacroState();
    });
  }

  StringRef obstacleIn(const Arms &Chosen) const {
    for (const Arm *A : Chosen)
      if (StringRef Obstacle = Ports->obstacleIn(A); !Obstacle.empty())
        return Obstacle;
    return {};
  }

  bool hasCode(const Arm *A) const { return A && !codeOf(In.File, *A).empty(); }

  bool anyWorks(const Arms &Chosen) const {
    return llvm::any_of(Chosen, [&](const Arm *A) { return doesWork(In, A); });
  }

  bool defines(const Arm *A, StringRef Specifier) const {
    return A && llvm::any_of(codeOf(In.File, *A),
                             [&](const Token &T) { return T.is(Specifier); });
  }

  /// Whether \p Instead does the work of \p Modern. Statements or kernels with
  /// nothing in their place would compile, and compute something else.
  bool canReplace(const Arm &First, const Arms &Modern,
                  const Arms &Instead) const {
    if (!obstacleIn(Instead).empty())
      return false;
    if (anyWorks(Instead))
      return true;
    // A placeholder would let the callers compile.
    if (llvm::any_of(Instead, [&](const Arm *A) { return hasCode(A); }))
      return false;
    if (!testsMacro(First, Kind::Arch))
      return true;
    return llvm::none_of(Modern, [&](const Arm *A) {
      return hasCode(A) &&
             (In.Device.around(A->Head->NextCode) || defines(A, "__global__"));
    });
  }

  AssumedCudaTarget chooseTarget(const Arm &First) const {
    Arms Usual = armsFor(First, {});
    bool IsBlocked = !obstacleIn(Usual).empty();
    // Statements for newer GPUs only would otherwise be left out.
    bool IsIdle = In.Device.around(First.Head->NextCode) && !anyWorks(Usual);
    if (IsBlocked || IsIdle)
      for (int64_t Arch : NewerArchs)
        if (Arms Newer = armsFor(First, {Arch});
            obstacleIn(Newer).empty() &&
            (IsIdle ? anyWorks(Newer) : canReplace(First, Usual, Newer)))
          return {Arch};
    if (!IsBlocked)
      return {};
    for (int64_t Arch : OlderArchs)
      if (canReplace(First, Usual, armsFor(First, {Arch})))
        return {Arch};
    for (int64_t Version : OtherVersions)
      if (canReplace(First, Usual, armsFor(First, {0, Version})))
        return {0, Version};
    return {};
  }

  /// Whether a conditional on flags alone is better left false, as HIP has it.
  bool prefersOtherArm(const Arm &First) const {
    Arms Modern = armsFor(First, {}), Other = armsIfKept(First);
    bool HoldsDeviceApi = llvm::any_of(Modern, [&](const Arm *A) {
      return defines(A, "__global__") ||
             (A && llvm::any_of(codeOf(In.File, *A),
                                [](const Token &T) {
                                  return T.is(tok::lesslessless);
                                })) ||
             (defines(A, "__device__") &&
              !llvm::any_of(Other, [&](const Arm *B) {
                return defines(B, "__device__");
              }));
    });
    bool LosesCode =
        llvm::any_of(Modern, [&](const Arm *A) { return hasCode(A); }) &&
        !anyWorks(Other);
    return !obstacleIn(Modern).empty() && obstacleIn(Other).empty() &&
           !HoldsDeviceApi && !LosesCode && !testsMacro(First, Kind::Header);
  }

  void rewrite(const Mention &Use, const AssumedCudaTarget &As) {
    const GuardMacro &Macro = *Use.Macro;
    StringRef At = Use.Name->text();
    std::string Value = std::to_string(As.valueOf(Macro));
    std::string Name = !Use.IsNumber              ? Macro.Flag.str()
                       : Macro.What == Kind::Arch ? "HIPIFY_CUDA_ARCH"
                                                  : "HIPIFY_VERSION";
    std::string Arguments = !Use.IsNumber ? ""
                            : Macro.What == Kind::Arch
                                ? "(" + Value + ")"
                                : ("(" + Macro.Name + ", " + Value + ")").str();
    // On NVIDIA, HIP defines its compiler's macro with no value.
    const Directive *Line = In.File.directiveAt(At);
    bool NeedsDefined = !Use.IsNumber && Name == "__HIPCC__" && Line &&
                        Line->macroName().empty() &&
                        !isOperandOfDefined(Use.Name);
    if (!Out.edit(replace(At, NeedsDefined ? "defined(" + Name + ")"
                                           : Name + Arguments)))
      return;
    Out.count({Macro.Name.str(), Name, "define", "runtime"});
    if (Use.IsNumber)
      Out.needSupport("guards.h", At);
    else if (In.Context.CompiledAsCuda && isDefinedByRuntimeHeader(Macro))
      Out.needHeader(RuntimeHeader, At);
  }

  bool mayUseSupport(const Mention &Use) {
    if (!In.Tables.target().Support)
      Out.report(finding::NeedsSupport, Use.Name->text(),
                 "'" + Use.Macro->Name +
                     "' is undefined under HIP, and its number needs the "
                     "support header guards.h",
                 Use.Macro->Name);
    return In.Tables.target().Support;
  }

  void rewriteLoose(const Mention &Use) {
    if (Use.IsNumber && !mayUseSupport(Use))
      return;
    rewrite(Use, {});
    if (Use.IsNumber)
      Out.report(finding::GuardChoice, Use.Name->text(),
                 "on AMD, '" + Use.Macro->Name + "' is treated as " +
                     Twine(AssumedCudaTarget().valueOf(*Use.Macro)) + " here",
                 Use.Macro->Name);
  }

  void leaveOut(const Arms &Modern, const Arms &Chosen, const Mention &Use) {
    Out.report(finding::GuardFallback, Use.Name->text(),
               "AMD builds take the " +
                   Twine(llvm::any_of(Chosen, [](const Arm *A) { return A; })
                             ? "other arm"
                             : "way round this arm") +
                   ", because the one for NVIDIA holds " + obstacleIn(Modern),
               obstacleIn(Modern));
    for (const Arm *A : Modern)
      if (A && !llvm::is_contained(Chosen, A))
        for (const Arm *AlsoOff : Ports->leaveOut(*A))
          Out.silence(AlsoOff->Body);
  }

  /// Returns the arms that the device pass may now choose.
  Arms decide(const Arm &First, ArrayRef<Mention> Uses) {
    const Mention *Number =
        llvm::find_if(Uses, [](const Mention &M) { return M.IsNumber; });
    if (testsMacro(First, Kind::Hip) && Number == Uses.end())
      return {nullptr};
    Arms Usual = armsFor(First, {});
    if (Arms Kept = armsIfKept(First); llvm::any_of(Usual, [&](const Arm *A) {
          return A && !llvm::is_contained(Kept, A) && Ports->hasHipTwin(*A);
        })) {
      silenceOthers(First, Kept);
      return Kept;
    }
    if (Number == Uses.end() && prefersOtherArm(First)) {
      Arms Other = armsIfKept(First);
      leaveOut(Usual, Other, Uses.front());
      silenceOthers(First, Other);
      return Other;
    }
    if (Number != Uses.end() &&
        (choosesHipArm(First) || !mayUseSupport(*Number)))
      return {nullptr};

    AssumedCudaTarget As =
        Number == Uses.end() ? AssumedCudaTarget() : chooseTarget(First);
    Arms Chosen = armsFor(First, As);
    for (const Mention &Use : Uses)
      if (Use.IsNumber || !testsMacro(First, Kind::Hip))
        rewrite(Use, As);
    if (Number == Uses.end())
      return Chosen;
    if (Chosen != Usual && !obstacleIn(Usual).empty())
      leaveOut(Usual, Chosen, *Number);
    else
      Out.report(finding::GuardChoice, Number->Name->text(),
                 "on AMD, '" + Number->Macro->Name + "' is treated as " +
                     Twine(As.valueOf(*Number->Macro)) + " here",
                 Number->Macro->Name);
    silenceOthers(First, Chosen);
    return Chosen;
  }

  /// Whether the conditional's own tests of HIP's macros settle it.
  bool choosesHipArm(const Arm &First) const {
    for (const Arm *A = &First; A; A = A->Next)
      if (Out.isProtected(A->Body))
        return true;
    return false;
  }

  /// Findings in arms that AMD's device pass skips are not worth reading,
  /// unless the host pass may take them.
  void silenceOthers(const Arm &First, const Arms &Chosen) {
    bool IsDeviceOnly = In.Device.around(First.Head->NextCode) ||
                        !testsMacro(First, Kind::Arch);
    Arms OnHost = armsIfKept(First);
    for (const Arm *A = &First; A; A = A->Next)
      if (!llvm::is_contained(Chosen, A) &&
          (IsDeviceOnly || !llvm::is_contained(OnHost, A)))
        Out.silence(A->Body);
  }

  void rewriteConditional(const Arm &First) {
    auto Uses = ByConditional.find(&First);
    Ports->settle(First, Uses == ByConditional.end()
                             ? armsIfKept(First)
                             : decide(First, Uses->second));
  }

  const RuleContext &In;
  Changes &Out;
  llvm::DenseMap<const Arm *, std::vector<Mention>> ByConditional;
  /// In code, and in directives that are no conditions.
  std::vector<Mention> Loose;
  std::optional<Portability> Ports;
};

} // namespace

void rewriteGuards(const RuleContext &In, Changes &Out) {
  GuardRewriter(In, Out).run();
}

} // namespace hipify
