//===- GemmTypes.cpp - The types that hipblasGemmEx refuses ---------------===//
//
// CUBLAS_COMPUTE_32F_FAST_TF32 and its kin allow cuBLAS to round the inputs,
// and never require it. hipBLAS refuses them, so they become the plain type.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Findings/calls.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef FastPrefix = "CUBLAS_COMPUTE_32F_FAST_";

static bool isGemmEx(StringRef Name) {
  return Name.starts_with("cublasGemm") && Name.contains("Ex");
}

/// Whether \p Use is inside the arguments of cublasGemmEx or a batched form.
static bool isGemmArgument(const ParsedFile &File, const Token *Use) {
  const Token *Open = File.enclosing(Use);
  while (Open && Open->is(tok::l_paren) && !isGemmEx(Open[-1].text()))
    Open = File.enclosing(Open);
  return Open && Open->is(tok::l_paren);
}

static void reportBytesToFloats(const KnownName &Gemm, Changes &Out) {
  for (const Token *Use : Gemm.Uses) {
    std::optional<Call> Site = parseCall(Use);
    auto Passes = [&](StringRef Type) {
      return llvm::any_of(Site->Arguments, [&](TokenRange Argument) {
        return Argument.size() == 1 && Argument[0].is(Type);
      });
    };
    if (Site && Passes("CUDA_R_8I") && Passes("CUDA_R_32F"))
      Out.report(finding::CallCaveat, Use->text(),
                 "'" + Gemm.Row.Cuda +
                     "': hipBLAS multiplies 8-bit integers only into 32-bit "
                     "integers; use HIP_R_32I and convert the result",
                 Gemm.Row.Cuda);
  }
}

void rewriteGemmTypes(const RuleContext &In, Changes &Out) {
  if (In.Tables.target().Roc)
    return;
  bool CallsGemmEx = false;
  for (const KnownName &Name : In.Names)
    if (isGemmEx(Name.Row.Cuda)) {
      CallsGemmEx = true;
      reportBytesToFloats(Name, Out);
    }
  // hipBLASLt takes these types.
  bool IsForLt = !CallsGemmEx && llvm::any_of(In.Names, [](const KnownName &N) {
    return N.Row.Library == "cublaslt";
  });
  for (const KnownName &Name : In.Names) {
    const NameRow &Row = Name.Row;
    if (!Row.Cuda.starts_with(FastPrefix) || Row.Library == "user" || IsForLt)
      continue;
    for (const Token *Use : Name.Uses) {
      if (Use[-1].is("case") || isComparison(Use[-1]) || isComparison(Use[1]))
        continue;
      if (!isGemmArgument(In.File, Use))
        Out.report(finding::CallCaveat, Use->text(),
                   "hipblasGemmEx refuses '" + Row.Hip +
                       "'; if the value gets there, use HIPBLAS_COMPUTE_32F",
                   Row.Cuda);
      else if (Out.edit(replace(Use->text(), "HIPBLAS_COMPUTE_32F")))
        Out.count(
            {Row.Cuda.str(), "HIPBLAS_COMPUTE_32F", Row.Category, Row.Library});
    }
  }
}

} // namespace hipify
