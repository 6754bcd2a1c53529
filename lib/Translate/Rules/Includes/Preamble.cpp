//===- Preamble.cpp - Adds the includes that the rules asked for ----------===//

#include "Rules/Includes/Preamble.h"
#include "Rules/Guards/GuardMacros.h"
#include "Rules/Includes/IncludePlace.h"
#include "hipify/Core/Support.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace hipify {

/// Past this many guarded includes of one header, it is included outright.
static constexpr unsigned MostGuardedIncludes = 16;

static std::string supportKey(StringRef Name) {
  return (SupportFolderName + "/" + Name).str();
}

static StringRef supportName(StringRef Key) {
  return Key.consume_front(SupportFolderName) ? Key.drop_front() : StringRef();
}

std::string headerKey(const HeaderNeed &Need) {
  return Need.IsSupport ? supportKey(Need.Header) : Need.Header.str();
}

namespace {

/// The conditions under which an arm is compiled, as sorted text. Two arms of
/// `#ifdef GPU` in different places have the same.
using Conditions = std::vector<std::string>;

struct Place {
  const char *At;
  const Arm *Within;
};

struct Addition {
  std::string Header;
  Place For;
};

class Planner {
public:
  Planner(const RuleContext &In, const Changes &Out)
      : In(In), Guard(In.File.includeGuard()) {
    for (const IncludeLine &Include : In.Includes) {
      if (Out.isSilent(Include.Line->Text) &&
          !Include.Line->includedPath().starts_with("hip"))
        continue;
      if (hasCLinkage(In.File, *Include.Line))
        continue;
      HeaderSet Sure =
          Include.Context->IsProjectFile
              ? Include.Context->Provides
              : providedHeaders(Include.Line->includedPath(), Include.Row);
      // A host compiler got nothing implicitly, so whatever the original could
      // include was enough.
      if (!In.Context.CompiledAsCuda)
        Sure.insert(Include.Context->MayProvide.begin(),
                    Include.Context->MayProvide.end());
      for (const std::string &Header : Sure)
        provide(Header, {Include.Line->Text.begin(), Include.Line->Parent});
    }
  }

  /// Plans \p Header for those of \p Needs, in the order of the text, that no
  /// #include serves.
  void plan(const std::string &Header, ArrayRef<Place> Needs) {
    if (In.Context.Inherited.count(Header) || isHostCodeWithToolkit(Header))
      return;
    std::vector<Place> Open;
    llvm::SmallPtrSet<const Arm *, 8> Seen;
    for (const Place &Need : Needs)
      if (Seen.insert(Need.Within).second && !isServed(Header, Need))
        Open.push_back(Need);
    if (Open.empty())
      return;

    // What both arms of `#if ... #else` need is needed around them.
    llvm::DenseMap<const Arm *, size_t> ByArm;
    for (size_t I = 0; I < Open.size(); ++I)
      for (const Arm *&A = Open[I].Within; A; A = A->Parent) {
        ByArm.try_emplace(A, I);
        auto Twin = ByArm.find(A->First);
        if (A->Head->What != Directive::Kind::Else || A->First->Next != A ||
            Twin == ByArm.end())
          break;
        Open[I].At = Open[Twin->second].At;
      }

    // Outer arms first, since one include there serves the arms inside.
    llvm::stable_sort(Open, [&](const Place &A, const Place &B) {
      return conditions(A.Within).size() < conditions(B.Within).size();
    });
    bool IsUnguarded = Open.size() > MostGuardedIncludes ||
                       (In.Context.IsUnit && In.Context.CompiledAsCuda &&
                        !llvm::all_of(Open, [&](const Place &Need) {
                          return isOptionalCuda(Need.Within);
                        }));
    if (IsUnguarded)
      Open = {{Needs.front().At, Guard}};
    for (Place Need : Open) {
      if (!IsUnguarded && isServed(Header, Need))
        continue;
      if (Need.Within == Guard)
        Need.At = Needs.front().At;
      std::string Added =
          Header == RuntimeApiHeader ? RuntimeHeader.str() : Header;
      Place Provider{includePlace(In, Need.Within, Need.At, Added).At,
                     Need.Within};
      provide(Header, Provider);
      if (Added == RuntimeHeader)
        provide(RuntimeApiHeader.str(), Provider);
      Additions.push_back({Added, Need});
    }
  }

  std::vector<Addition> Additions;

private:
  const Conditions &conditions(const Arm *A) {
    auto [Entry, IsNew] = Cache.try_emplace(A);
    if (!IsNew || !A)
      return Entry->second;
    Conditions Result = conditions(A->Parent);
    if (A != Guard) {
      std::string Text =
          std::to_string(unsigned(A->Head->What)) + spell(A->Head->Operands);
      if (A->First != A)
        Text += " after " + std::to_string(unsigned(A->First->Head->What)) +
                spell(A->First->Head->Operands);
      Result.insert(llvm::lower_bound(Result, Text), Text);
    }
    return Entry->second = std::move(Result);
  }

  void provide(const std::string &Header, const Place &Include) {
    const Conditions &Required = conditions(
        In.Context.CompiledAsCuda ? nearestOptionalArm(Include.Within, Guard)
                                  : Include.Within);
    const char *&Earliest = Providers[Header][Required];
    Earliest = Earliest ? std::min(Earliest, Include.At) : Include.At;
  }

  /// Whether an #include before \p Need is compiled whenever it is.
  bool isServed(const std::string &Header, const Place &Need) {
    const auto &Includes = Providers[Header];
    const Conditions &Given = conditions(Need.Within);
    auto Serves = [&](const auto &Include) {
      const auto &[Required, At] = Include;
      return At <= Need.At && std::includes(Given.begin(), Given.end(),
                                            Required.begin(), Required.end());
    };
    if (!Includes.empty() && Serves(*Includes.begin()))
      return true;
    // Any other that serves starts with one of the given conditions.
    for (const std::string &Condition : Given)
      for (auto It = Includes.lower_bound({Condition});
           It != Includes.end() && It->first.front() == Condition; ++It)
        if (Serves(*It))
          return true;
    return false;
  }

  /// Every library's header declares the runtime's types, as in CUDA.
  bool isHostCodeWithToolkit(const std::string &Header) {
    return Header == RuntimeApiHeader && !In.Context.CompiledAsCuda &&
           (In.Context.Inherited.count(AnyToolkitHeader) ||
            Providers.count(AnyToolkitHeader.str()));
  }

  /// Whether \p A shows that the file is also built with no CUDA compiler.
  bool isOptionalCuda(const Arm *A) const {
    for (; A && A != Guard; A = A->Parent)
      if (testsMacro(*A->First, GuardMacro::Kind::Flag) ||
          startsAtFileScope(In.File, *A))
        return true;
    return false;
  }

  const RuleContext &In;
  const Arm *Guard;
  /// Where each header is first included under each set of conditions.
  std::map<std::string, std::map<Conditions, const char *>> Providers;
  std::map<const Arm *, Conditions> Cache;
};

} // namespace

/// The runtime comes first, then ROCm's other headers, then ours.
static auto rank(StringRef Header) {
  return std::tuple(Header != RuntimeHeader, Header != RuntimeApiHeader,
                    !supportName(Header).empty(), Header);
}

static std::string guardLines(const IncludePlace &Where, const Changes &Out) {
  std::string Text;
  for (const Arm *A : Where.Repeated)
    for (const Arm *Earlier = A->First; Earlier != A->Next;
         Earlier = Earlier->Next) {
      const Directive &Head = *Earlier->Head;
      StringRef Line = Head.Operands.empty()
                           ? Head.Text.rtrim()
                           : span(Head.Text, Head.Operands.back().text());
      Text += Head.What == Directive::Kind::Else ? "#else" : Out.edited(Line);
      Text += '\n';
    }
  llvm::erase(Text, '\r');
  return Text;
}

static std::string includeLines(const RuleContext &In,
                                ArrayRef<StringRef> Headers,
                                std::vector<StringRef> &Support) {
  std::string Text;
  std::vector<StringRef> Pasted;
  for (StringRef Header : Headers) {
    StringRef Ours = supportName(Header);
    if (Ours.empty()) {
      Text += ("#include <" + Header + ">\n").str();
    } else if (In.Context.SupportFolder.empty()) {
      Pasted.push_back(Ours);
    } else {
      Text += ("#include \"" + In.Context.SupportFolder + Ours + "\"\n").str();
      Support.push_back(supportFileName(Ours));
    }
  }
  return Pasted.empty() ? Text : Text + pastedSupport(supportClosure(Pasted));
}

/// \p Includes, which go in at \p At, with no macro in force that the file has
/// named like a qualifier: `#define volatile` would break ROCm's headers.
static std::string shieldedFromMacros(const RuleContext &In, const char *At,
                                      std::string Includes) {
  for (StringRef Word : {"volatile", "const", "inline", "static"})
    if (ArrayRef<const Directive *> Lines = In.Resolver.macroLines(Word);
        !Lines.empty() && Lines.front()->Text.begin() < At)
      Includes = llvm::formatv("#pragma push_macro(\"{0}\")\n#undef {0}\n{1}"
                               "#pragma pop_macro(\"{0}\")\n",
                               Word, Includes);
  return Includes;
}

/// On NVIDIA, it is the runtime's header that defines HIP's macros for the
/// compiler. So a unit that needs the header anyway gets it before any test of
/// them could be.
static void needRuntimeBeforeTests(const RuleContext &In,
                                   std::vector<HeaderNeed> &Needs) {
  if (!In.Context.IsUnit || !In.Context.CompiledAsCuda ||
      llvm::none_of(Needs, [&](const HeaderNeed &Need) {
        return Need.Header == RuntimeHeader && !In.File.armAt(Need.At);
      }))
    return;
  for (const Arm &A : In.File.arms())
    if (!A.Parent && A.First == &A &&
        llvm::any_of(
            std::array{GuardMacro::Kind::Hip, GuardMacro::Kind::Flag,
                       GuardMacro::Kind::Arch},
            [&](GuardMacro::Kind What) { return testsMacro(A, What); }))
      Needs.push_back({RuntimeHeader, false, A.Head->Text});
  for (const IncludeLine &Include : In.Includes)
    if (Include.Context->TestsCompiler && !Include.Line->Parent &&
        !Include.Context->Provides.count(RuntimeHeader))
      Needs.push_back({RuntimeHeader, false, Include.Line->Text});
}

std::vector<StringRef> addIncludes(const RuleContext &In, Changes &Out) {
  std::vector<HeaderNeed> Needs = Out.needs();
  for (const IncludeLine &Include : In.Includes) {
    const Directive &Line = *Include.Line;
    for (const std::string &Header : Include.Context->Needs)
      Needs.push_back({Header, false, Line.Text});
    if (Include.Context->MacrosUseRuntime && !Out.isProtected(Line.Text))
      Needs.push_back(
          {RuntimeHeader, false,
           Line.NextCode->isEnd() ? Line.Text : Line.NextCode->text()});
  }
  needRuntimeBeforeTests(In, Needs);
  if (Needs.empty())
    return {};
  llvm::sort(Needs, [](const HeaderNeed &A, const HeaderNeed &B) {
    return A.At.begin() < B.At.begin();
  });

  Planner Plan(In, Out);
  std::map<std::pair<StringRef, bool>, std::vector<Place>> ByHeader;
  for (const HeaderNeed &Need : Needs) {
    // A header's macro needs nothing until it is expanded, and plain C++ may
    // include that header too.
    const Directive *Line = In.File.directiveAt(Need.At);
    if (!Need.IsSupport && !In.Context.IsUnit && Line &&
        Line->What != Directive::Kind::Include)
      continue;
    ByHeader[{Need.Header, Need.IsSupport}].push_back(
        {Line ? Line->Text.begin() : Need.At.begin(), In.File.armAt(Need.At)});
  }
  std::vector<std::pair<std::string, std::vector<Place>>> Wanted;
  Wanted.reserve(ByHeader.size());
  for (auto &[Header, Places] : ByHeader)
    Wanted.emplace_back(headerKey({Header.first, Header.second}),
                        std::move(Places));
  llvm::stable_sort(Wanted, [](const auto &A, const auto &B) {
    return rank(A.first) < rank(B.first);
  });
  for (const auto &[Header, Places] : Wanted)
    if (StringRef Ours = supportName(Header);
        Ours.empty() || In.File.uses(supportGuard(Ours)).empty())
      Plan.plan(Header, Places);

  // Headers for one place share its repeated conditions.
  llvm::MapVector<std::pair<const char *, const Arm *>,
                  std::pair<IncludePlace, std::vector<StringRef>>>
      Groups;
  for (const auto &[Header, For] : Plan.Additions) {
    IncludePlace Where = includePlace(In, For.Within, For.At, Header);
    auto &[Shared, Headers] = Groups[{Where.At, For.Within}];
    Shared = Where;
    Headers.push_back(Header);
  }

  std::vector<StringRef> Support;
  // Of insertions after one place, the last comes first.
  for (const auto &[Where, Headers] :
       llvm::reverse(llvm::make_second_range(Groups))) {
    std::string Text =
        guardLines(Where, Out) +
        shieldedFromMacros(In, Where.At, includeLines(In, Headers, Support));
    for (size_t I = 0; I < Where.Repeated.size(); ++I)
      Text += "#endif\n";
    Out.edit(
        insertAfter(StringRef(Where.At, 0),
                    withLineEnds(Text, lineEndAt(In.File.text(), Where.At))));
  }
  return Support;
}

} // namespace hipify
