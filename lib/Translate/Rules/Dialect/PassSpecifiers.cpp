//===- PassSpecifiers.cpp - Macros that are __device__ in one pass only ---===//
//
//   #ifdef __CUDA_ARCH__
//   #define BOTH __host__ __device__
//   #else
//   #define BOTH
//   #endif
//
// In its pass for the host, Clang reads kernels too, and would refuse their
// calls of such functions.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "Rules/Guards/GuardMacros.h"

namespace hipify {

static constexpr StringRef Mark = "HIPIFY_BOTH_SIDES";

/// The arm of \p First that nvcc is sure to take in one of its passes. It is
/// null if that takes none.
static std::optional<const Arm *> armInPass(const Arm &First, bool IsDevice) {
  constexpr int64_t AnyGpu = 800;
  auto Arms = possibleArms(First, [&](StringRef Name) {
    if (Name == "__CUDA_ARCH__")
      return IsDevice ? MacroState::of(AnyGpu) : MacroState::undefined();
    return Name == "__CUDACC__" || Name == "__NVCC__" ? MacroState::of(1)
                                                      : MacroState();
  });
  return Arms.size() == 1 ? std::optional(Arms[0]) : std::nullopt;
}

/// The #define of \p Name that holds throughout \p A, or null.
static const Directive *definitionIn(const RuleContext &In, const Arm *A,
                                     StringRef Name) {
  for (const Directive *Line : In.Resolver.macroLines(Name)) {
    const Arm *Around = Line->Parent;
    if (Around && Around->Head->What == Directive::Kind::Ifndef &&
        Around->Head->macroName() == Name)
      Around = Around->Parent;
    if (A && Around == A && Line->What == Directive::Kind::Define)
      return Line;
  }
  return nullptr;
}

static bool hasOnlyFunctionSpecifiers(const Directive &Define) {
  return !Define.isFunctionLike() &&
         llvm::all_of(Define.macroBody(), [](const Token &Tok) {
           return Tok.isOneOf("__host__", "__device__", "inline", "__inline__",
                              "__forceinline__", "__noinline__", "static");
         });
}

/// Whether this file starts a variable's declaration with the macro \p Name.
static bool declaresVariable(const RuleContext &In, StringRef Name) {
  return llvm::any_of(In.File.uses(Name), [](const Token *Tok) {
    if (Tok->inDirective())
      return false;
    while (Tok->isIdentifier() && !Tok->is("operator"))
      ++Tok;
    return Tok->isOneOf(tok::equal, tok::semi, tok::l_square);
  });
}

static void markMacro(const RuleContext &In, const Arm &First,
                      const Arm *OnDevice, const Arm *OnHost, StringRef Name,
                      Changes &Out) {
  const Directive *ForDevice = definitionIn(In, OnDevice, Name);
  const Directive *ForHost = definitionIn(In, OnHost, Name);
  if (!ForDevice || !hasOnlyFunctionSpecifiers(*ForDevice) ||
      declaresVariable(In, Name) ||
      (ForHost && llvm::any_of(ForHost->macroBody(), [](const Token &Tok) {
         return Tok.is("__device__");
       })))
    return;
  auto Marked = [](const Directive &Define) {
    return insertAfter(Define.macroName(), " " + Mark);
  };
  SmallVector<Patch, 2> Patches{Marked(*ForDevice)};
  if (ForHost) {
    Patches.push_back(Marked(*ForHost));
  } else {
    StringRef At = First.Head->Text;
    std::string Lines = ("#if defined(__HIP__) && "
                         "!defined(__HIP_DEVICE_COMPILE__)\n#undef " +
                         Name + "\n#define " + Name + " " + Mark + "\n#endif\n")
                            .str();
    Patches.push_back(insertBefore(
        At, withLineEnds(Lines, lineEndAt(In.File.text(), At.begin()))));
  }
  editWithSupport(In, Patches, "both_sides.h", Name, First.Head->Text, Out);
}

void alignPassSpecifiers(const RuleContext &In, Changes &Out) {
  if (In.File.uses("__CUDA_ARCH__").empty())
    return;
  for (const Token *Use : In.File.uses("__device__")) {
    const Directive *Define =
        Use->inDirective() ? In.File.directiveAt(Use->text()) : nullptr;
    if (!Define || Define->What != Directive::Kind::Define)
      continue;
    const Arm *A = Define->Parent;
    if (A && !testsMacro(*A->First, GuardMacro::Kind::Arch))
      A = A->Parent;
    if (!A || testsMacro(*A->First, GuardMacro::Kind::Hip))
      continue;
    std::optional<const Arm *> OnHost = armInPass(*A->First, false);
    if (armInPass(*A->First, true) == A && OnHost && OnHost != A)
      markMacro(In, *A->First, A, *OnHost, Define->macroName(), Out);
  }
}

} // namespace hipify
