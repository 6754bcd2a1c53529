//===- GuardMacros.cpp - The macros that tell builds apart ----------------===//

#include "Rules/Guards/GuardMacros.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace hipify {

using Kind = GuardMacro::Kind;

bool testsMacro(const Arm &First, Kind What) {
  for (const Arm *A = &First; A; A = A->Next)
    for (const Token &Tok : A->Head->Operands)
      if (const GuardMacro *M =
              Tok.isIdentifier() ? guardMacro(Tok.text()) : nullptr;
          M && M->What == What)
        return true;
  return false;
}

namespace {
enum class Build { Cuda, AmdHostCompiler, AmdHostPass, AmdDevicePass };
} // namespace

/// The macro \p Name in a build of the text as it stands.
static MacroState stateIn(Build B, StringRef Name) {
  const GuardMacro *M = guardMacro(Name);
  if (!M || (M->What == Kind::Hip) == (B == Build::Cuda))
    return M ? MacroState::undefined() : MacroState();
  if (B == Build::Cuda)
    return {};
  bool IsDefined = M->Value == "platform" ||
                   (M->Value == "compiler" && B >= Build::AmdHostPass) ||
                   (M->Value == "device" && B == Build::AmdDevicePass);
  return IsDefined ? MacroState::of(1) : MacroState::undefined();
}

std::vector<VendorArm> vendorArms(const ParsedFile &File) {
  std::vector<VendorArm> Result;
  for (const Arm &First : File.arms()) {
    if (First.First != &First || !testsMacro(First, Kind::Hip))
      continue;
    auto Possible = [&](std::initializer_list<Build> Builds) {
      llvm::SmallPtrSet<const Arm *, 4> Arms;
      for (Build B : Builds)
        Arms.insert_range(possibleArms(
            First, [&](StringRef Name) { return stateIn(B, Name); }));
      return Arms;
    };
    auto OnCuda = Possible({Build::Cuda});
    auto OnAmd = Possible(
        {Build::AmdHostCompiler, Build::AmdHostPass, Build::AmdDevicePass});
    for (const Arm *A = &First; A; A = A->Next)
      if (!OnAmd.contains(A) || !OnCuda.contains(A))
        Result.push_back({A->Body, OnAmd.contains(A)});
  }
  return Result;
}

std::vector<OptionArm> optionArms(const ParsedFile &File) {
  std::vector<OptionArm> Result;
  auto IsOption = [](StringRef Name) {
    return Name == "USE_ROCM" || Name == "USE_HIP";
  };
  llvm::SmallPtrSet<const Arm *, 4> Seen;
  for (StringRef Macro : {"USE_ROCM", "USE_HIP"})
    for (const Token *Use : File.uses(Macro)) {
      const Directive *Line = File.directiveAt(Use->text());
      const Arm *Tested = Line ? File.armOpenedBy(*Line) : nullptr;
      if (!Tested || !Seen.insert(Tested->First).second)
        continue;
      auto ArmsIf = [&](MacroState State) {
        llvm::SmallPtrSet<const Arm *, 4> Arms;
        Arms.insert_range(possibleArms(*Tested->First, [&](StringRef Name) {
          return IsOption(Name) ? State : MacroState();
        }));
        return Arms;
      };
      auto With = ArmsIf(MacroState::of(1)),
           Without = ArmsIf(MacroState::undefined());
      for (const Arm *A = Tested->First; A; A = A->Next)
        if (With.contains(A) != Without.contains(A))
          Result.push_back({A->Body, Macro, With.contains(A)});
    }
  return Result;
}

const Arm *nearestOptionalArm(const Arm *A, const Arm *IncludeGuard) {
  auto IsCertain = [](const Arm &Candidate) {
    // Later arms are left out, so that a long #elif chain stays cheap.
    if (Candidate.First != &Candidate && Candidate.First->Next != &Candidate)
      return false;
    bool KnowsHip = testsMacro(*Candidate.First, Kind::Hip);
    return llvm::all_of(
        std::array{Build::AmdHostPass, Build::AmdDevicePass}, [&](Build B) {
          auto Arms = possibleArms(*Candidate.First, [&](StringRef Name) {
            if (Name == "__cplusplus" ||
                (!KnowsHip && (Name == "__CUDACC__" || Name == "__NVCC__")))
              return MacroState{true, std::nullopt};
            return KnowsHip ? stateIn(B, Name) : MacroState();
          });
          return Arms.size() == 1 && Arms.front() == &Candidate;
        });
  };
  while (A && (A == IncludeGuard || IsCertain(*A)))
    A = A->Parent;
  return A;
}

} // namespace hipify
