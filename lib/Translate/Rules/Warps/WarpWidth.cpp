//===- WarpWidth.cpp - Whether a file's warps must be 64 lanes wide -------===//
//
// A file may have an #if arm of its own for AMD, which counts on warps as wide
// as the hardware's. That arm stays as it is, so the rest must agree with it.
//
// A constant that such an arm sets to 64 may be a tile's size as well as a
// warp's. Only its uses tell, and never its name.
//
//===----------------------------------------------------------------------===//

#include "Rules/Warps/WarpWidth.h"
#include "Rules/Guards/GuardMacros.h"
#include "Rules/Warps/Warps.h"
#include "hipify/Findings/device.h"
#include "hipify/Findings/types.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

/// Whether \p Use of a warp function spans a whole wavefront under HIP.
static bool spansWavefront(const Token *Use) {
  StringRef Name = Use->text();
  if (startsDirective(Use) || Name == "__syncwarp")
    return false;
  std::optional<Call> Made = parseCall(Use);
  bool HasWidth = Made && Name.contains("shfl") &&
                  Made->Arguments.size() > (Name.ends_with("_sync") ? 3 : 2);
  return !HasWidth;
}

/// Whether the name \p Name is defined or initialized as the number \p Value.
static bool isSetTo(const Token *Name, int64_t Value) {
  if (!Name[1].isOneOf(tok::equal, tok::l_brace) && !startsDirective(Name))
    return false;
  const Token *Tok = Name + 1;
  while (Tok->isOneOf(tok::equal, tok::l_brace, tok::l_paren))
    ++Tok;
  return integerValue(*Tok) == Value;
}

/// The macro or variable whose definition holds \p Tok, or null.
static const Token *definedWith(const ParsedFile &File, const Token *Tok) {
  if (const Directive *Line = File.directiveAt(Tok->text()))
    return Line->What == Directive::Kind::Define && !startsDirective(Tok)
               ? Line->Operands.begin()
               : nullptr;
  constexpr unsigned MaxSteps = 8;
  for (unsigned Steps = 0;
       Steps < MaxSteps &&
       !Tok->isOneOf(tok::eof, tok::semi, tok::comma, tok::l_brace);
       ++Steps, --Tok)
    if (Tok->is(tok::equal))
      return Tok[-1].isIdentifier() && declarationAt(File, Tok - 1) ? Tok - 1
                                                                    : nullptr;
  return nullptr;
}

namespace {

/// What one file shows of the width of its warps.
class WidthEvidence {
public:
  WidthEvidence(const Resolver &Names, const Mapping &Tables,
                ArrayRef<VendorArm> Arms)
      : Names(Names), File(Names.file()) {
    for (const VendorArm &A : Arms)
      (A.IsForHip ? ForAmd : Ignored).insert(A.Body);
    for (StringRef Region : switchedOffRegions(File))
      Ignored.insert(Region);
    for (const Symbol &Sym : File.symbols())
      examine(Sym, Tables);
    llvm::sort(WarpCalls);
  }

  /// In arms for AMD: reads of the hardware's width, and warp functions that
  /// span it.
  SmallVector<const Token *, 2> Native;
  /// The names that those arms define as 64.
  SmallVector<const Token *, 2> SetTo64;
  /// Code outside those arms has warp functions or `warpSize` too.
  bool HasOtherWarps = false;

  bool hasWarpCalls() const { return !WarpCalls.empty(); }
  bool isCompiledByAll(const Token *Tok) const {
    return !ForAmd.overlaps(Tok->text()) && !Ignored.overlaps(Tok->text());
  }

  bool is32Elsewhere(const Token *Name) const {
    return llvm::any_of(File.uses(Name->text()),
                        [](const Token *Use) { return isSetTo(Use, 32); });
  }

  /// The first of \p Uses of a constant that treats it as a warp's width,
  /// itself or through a name that is computed from it; or null.
  const Token *useAsWidth(ArrayRef<const Token *> Uses, bool Is32Elsewhere) {
    for (const Token *Use : Uses) {
      if (Ignored.overlaps(Use->text()))
        continue;
      if (picksLane(Use) || boundsShuffleLoop(Use) ||
          (Is32Elsewhere && numbersLanes(Use)))
        return Use;
      constexpr size_t MaxFollowed = 64;
      const Token *Derived = definedWith(File, Use);
      if (Derived && Followed.size() < MaxFollowed &&
          Followed.insert(Derived).second &&
          useAsWidth(Names.usesOf(Derived), Is32Elsewhere))
        return Use;
    }
    return nullptr;
  }

private:
  void examine(const Symbol &Sym, const Mapping &Tables) {
    std::optional<NameRow> Row = Tables.name(Sym.Name);
    bool IsFunction =
        Row && (Row->Header == WarpHeader || Row->Withheld == WarpHeader);
    bool IsWidth = Sym.Name == "warpSize" ||
                   Sym.Name.starts_with("__AMDGCN_WAVEFRONT_SIZE");
    for (const Token *Use : Sym.Uses) {
      bool IsForAmd = ForAmd.overlaps(Use->text());
      if ((!IsFunction && !IsWidth && !IsForAmd) ||
          Ignored.overlaps(Use->text()))
        continue;
      if (IsFunction)
        addWarpCall(Use);
      if (!IsForAmd)
        HasOtherWarps = true;
      else if (isSetTo(Use, 64) && declarationAt(File, Use))
        SetTo64.push_back(Use);
      else if (IsFunction ? spansWavefront(Use)
                          : IsWidth && !isMemberAccess(Use) &&
                                !startsDirective(Use) && !Use[1].is(tok::equal))
        Native.push_back(Use);
    }
  }

  /// A macro that holds a warp function counts as one.
  void addWarpCall(const Token *Use) {
    if (!Use->inDirective())
      return WarpCalls.push_back(Use);
    StringRef Macro = File.directiveAt(Use->text())->macroName();
    if (WarpMacros.insert(Macro).second)
      llvm::copy_if(File.uses(Macro), std::back_inserter(WarpCalls),
                    [](const Token *Tok) { return !Tok->inDirective(); });
  }

  bool holdsWarpCall(const Token *First, const Token *Last) const {
    const auto *Next = llvm::lower_bound(WarpCalls, First);
    return Next != WarpCalls.end() && *Next <= Last;
  }

  /// `__shfl_xor_sync(mask, value, WIDTH / 2, WIDTH)`
  bool picksLane(const Token *Use) const {
    for (const Token *Open = File.enclosing(Use);
         Open && Open->is(tok::l_paren); Open = File.enclosing(Open)) {
      StringRef Name = Open[-1].text();
      bool IsMacro = WarpMacros.contains(Name);
      if (!Name.starts_with("__shfl") && !IsMacro)
        continue;
      size_t Position = splitArguments(TokenRange(Open + 1, Use + 1)).size();
      return Position > (Name.ends_with("_sync") && !IsMacro ? 2 : 1);
    }
    return false;
  }

  /// `for (int i = WIDTH / 2; i; i /= 2) v += __shfl_down_sync(mask, v, i);`
  bool boundsShuffleLoop(const Token *Use) const {
    const Token *Open = File.enclosing(Use);
    while (Open && Open->is(tok::l_paren) && !Open[-1].isIdentifier())
      Open = File.enclosing(Open);
    if (!Open || !Open[-1].is("for"))
      return false;
    const Token *Equal = llvm::find_if(
        contents(Open), [](const Token &Tok) { return Tok.is(tok::equal); });
    if (Equal == Open->partner() || !Equal[-1].isIdentifier())
      return false;
    return llvm::any_of(Names.usesOf(Equal - 1), [&](const Token *Counter) {
      return picksLane(Counter);
    });
  }

  /// `threadIdx.x % WIDTH`, in a function that calls a warp function.
  bool numbersLanes(const Token *Use) const {
    if (Use->inDirective() ||
        !(Use[-1].isOneOf(tok::percent, tok::slash) ||
          (Use[-1].is(tok::l_paren) && Use[-2].is(tok::amp))))
      return false;
    const Token *Body = nullptr;
    for (const Token *Open = File.enclosing(Use); Open;
         Open = File.enclosing(Open))
      if (Open->is(tok::l_brace) && scopeKind(File, Open) == ScopeKind::Block)
        Body = Open;
    return Body && holdsWarpCall(Body, Body->partner());
  }

  const Resolver &Names;
  const ParsedFile &File;
  SliceSet ForAmd;
  /// Arms that no AMD build compiles, and regions that are switched off.
  SliceSet Ignored;
  /// The warp functions in code, in the order of the text.
  SmallVector<const Token *, 8> WarpCalls;
  llvm::DenseSet<StringRef> WarpMacros;
  llvm::DenseSet<const Token *> Followed;
};

} // namespace

static std::vector<VendorArm> armsByVendor(const ParsedFile &File) {
  std::vector<VendorArm> Arms = vendorArms(File);
  for (const OptionArm &A : optionArms(File))
    Arms.push_back({A.Body, A.NeedsMacro});
  return Arms;
}

ByName<WidthConstant> widthConstants(const Resolver &Names,
                                     const Mapping &Tables) {
  const ParsedFile &File = Names.file();
  std::vector<VendorArm> Arms = armsByVendor(File);
  ByName<WidthConstant> Constants;
  if (Arms.empty())
    return Constants;
  WidthEvidence Evidence(Names, Tables, Arms);
  auto IsGlobal = [&](const Token *Name) {
    return Name && declarationAt(File, Name)->Scope != ScopeKind::Block;
  };
  for (const Token *Name : Evidence.SetTo64)
    if (IsGlobal(Name)) {
      bool Is32 = Evidence.is32Elsewhere(Name);
      Constants.try_emplace(
          Name->text().str(),
          WidthConstant{
              Evidence.useAsWidth(Names.usesOf(Name), Is32) != nullptr, Is32});
    }
  for (const Token *Sign : Evidence.Native)
    if (const Token *Name = definedWith(File, Sign); IsGlobal(Name))
      Constants[Name->text().str()].IsWarpWidth = true;
  return Constants;
}

/// Whether \p Name reads like `WARP_SIZE` or `kWaveWidth`. It is a guess, so it
/// serves only for a warning.
static bool suggestsWarpWidth(StringRef Name) {
  std::string Letters = Name.lower();
  llvm::erase(Letters, '_');
  StringRef Rest = Letters;
  for (StringRef Suffix : {"size", "width", "lanes", "threads"})
    Rest.consume_back(Suffix);
  for (StringRef Word : {"warp", "wave", "wavefront"})
    if (Rest.ends_with(Word)) {
      // The word starts the name, follows an underscore or has a capital.
      size_t At = Name.rfind_insensitive(Word);
      return At == 0 || At == StringRef::npos || Name[At - 1] == '_' ||
             (llvm::isLower(Name[At - 1]) && llvm::isUpper(Name[At]));
    }
  return false;
}

static bool switchTo(const Token *Sign, StringRef Whose, Changes &Out) {
  Out.report(finding::NativeWarps, Sign->text(),
             "'" + Sign->text() + "' " + Whose +
                 " arm for AMD counts on whole wavefronts, so this file is "
                 "translated as with --warp=native",
             Sign->text());
  return true;
}

bool needsNativeWarps(const RuleContext &In, Changes &Out) {
  std::vector<VendorArm> Arms = armsByVendor(In.File);
  ByName<WidthConstant> Constants = In.Context.Visible.all<WidthConstant>();
  if (Arms.empty() && Constants.empty())
    return false;
  WidthEvidence Evidence(In.Resolver, In.Tables, Arms);

  for (const Token *Name : Evidence.SetTo64)
    if (Evidence.useAsWidth(In.Resolver.usesOf(Name),
                            Evidence.is32Elsewhere(Name)))
      return switchTo(Name, "in this", Out);
  // An arm that has the file's only warp code does not affect the rest.
  bool AffectsRest = Evidence.HasOtherWarps || !In.Context.IsUnit ||
                     !In.File.uses("asm").empty() ||
                     llvm::any_of(In.Context.Includes,
                                  std::mem_fn(&IncludeContext::IsProjectFile));
  // The user's own overloads of a warp function are renamed, so its calls must
  // be.
  AffectsRest |= llvm::any_of(Evidence.Native, [&](const Token *Sign) {
    return In.Context.Own.count(Sign->text()) != 0;
  });
  if (AffectsRest && !Evidence.Native.empty())
    return switchTo(Evidence.Native.front(), "in this", Out);
  // The rest of an arm under USE_ROCM is translated.
  for (const Token *Sign : Evidence.Native)
    Out.protect(Sign->text());

  const Token *Unclear = nullptr;
  for (const auto &[Name, Constant] : Constants) {
    std::vector<const Token *> Uses;
    llvm::copy_if(In.File.uses(Name), std::back_inserter(Uses),
                  [&](const Token *Use) {
                    return Evidence.isCompiledByAll(Use) &&
                           !declarationAt(In.File, Use) &&
                           In.Resolver.lookupLocal(Use).empty();
                  });
    if (Uses.empty())
      continue;
    bool IsOwn = In.Context.Visible.Own &&
                 In.Context.Visible.Own->of<WidthConstant>().count(Name);
    if (const Token *Sign =
            Constant.IsWarpWidth
                ? Uses.front()
                : Evidence.useAsWidth(Uses, Constant.Is32Elsewhere))
      return switchTo(Sign, IsOwn ? "from this file's" : "from another file's",
                      Out);
    if (!Unclear && (Evidence.hasWarpCalls() || Evidence.HasOtherWarps) &&
        suggestsWarpWidth(Name))
      Unclear = Uses.front();
  }
  if (Unclear)
    Out.report(finding::WarpWidthUnclear, Unclear->text(),
               "'" + Unclear->text() +
                   "' is 64 on AMD, but this file's warps have 32 lanes",
               Unclear->text());
  return false;
}

} // namespace hipify
