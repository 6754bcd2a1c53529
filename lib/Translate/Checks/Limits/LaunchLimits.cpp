//===- LaunchLimits.cpp - Launches that are too large for AMD's GPUs ------===//

#include "Checks/Limits/Values.h"
#include "Rules.h"
#include "hipify/Findings/limits.h"
#include "hipify/Mapping/Limits.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/Support/MathExtras.h"

namespace hipify {

/// The x of a grid or a block, which is a number or a dim3.
static std::optional<int64_t> extentX(const Resolver &Names,
                                      TokenRange Extent) {
  if (Extent.size() == 1 && Extent[0].isIdentifier())
    Extent = definitionOf(Names, Extent.begin());
  if (Extent.size() > 1 && Extent[0].is("dim3"))
    Extent = Extent.drop_front();
  if (!Extent.empty() && Extent[0].partner() == &Extent.back())
    Extent = contents(Extent.begin());
  SmallVector<TokenRange, 8> Parts = splitArguments(Extent);
  return Parts.empty() ? std::nullopt : constantValue(Names, Parts[0]);
}

static void checkThreads(const RuleContext &In, TokenRange Grid,
                         TokenRange Block, Changes &Out) {
  int64_t Blocks = extentX(In.Resolver, Grid).value_or(0), Threads = 0;
  // CUDA's blocks have at most 1024 threads.
  if (Blocks >= (1 << 22) &&
      !llvm::MulOverflow(Blocks, extentX(In.Resolver, Block).value_or(0),
                         Threads) &&
      Threads > UINT32_MAX)
    Out.report(finding::GridSize, textOf(Grid),
               "this launch has " + Twine(Threads) +
                   " threads along x, and no AMD GPU takes more than 2^32 - 1");
}

/// Returns whether it made a finding.
static bool checkSharedBytes(const RuleContext &In, TokenRange Size,
                             Changes &Out) {
  int64_t Bytes = constantValue(In.Resolver, Size).value_or(0);
  std::string Gpus = gpusWhere(In.Opts.Gpus, [&](const GpuFamily &Gpu) {
    return Bytes > Gpu.SharedKiB * 1024;
  });
  if (!Gpus.empty())
    Out.report(finding::SharedMemorySize, textOf(Size),
               Twine(llvm::divideCeil(Bytes, 1024)) +
                   " KiB is more shared memory than a block has on " + Gpus);
  return !Gpus.empty();
}

static bool asksForSharedLimit(const ParsedFile &File) {
  return llvm::any_of(
      std::array{"sharedMemPerBlockOptin",
                 "cudaDevAttrMaxSharedMemoryPerBlockOptin",
                 "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN"},
      [&](StringRef Name) { return !File.uses(Name).empty(); });
}

/// A kernel must opt in to more than 48 KiB, so that is where to look. Returns
/// whether it made a finding.
static bool checkOptIns(const RuleContext &In, Changes &Out) {
  bool IsReported = false, IsUnknownReported = asksForSharedLimit(In.File);
  for (StringRef Attribute :
       {"cudaFuncAttributeMaxDynamicSharedMemorySize",
        "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES"})
    for (const Token *Use : In.cudaUses(Attribute)) {
      if (!Use[-1].is(tok::comma) || !Use[1].is(tok::comma))
        continue;
      TokenRange Size = expressionFrom(Use + 2);
      if (constantValue(In.Resolver, Size)) {
        IsReported |= checkSharedBytes(In, Size, Out);
        continue;
      }
      std::string Gpus = gpusWhere(In.Opts.Gpus, [](const GpuFamily &Gpu) {
        return Gpu.SharedKiB == 64;
      });
      if (!Gpus.empty() && !std::exchange(IsUnknownReported, true))
        Out.report(
            finding::SharedMemorySize, Use->text(),
            "this asks for more shared memory, of which a block has only "
            "64 KiB on " +
                Gpus);
    }
  return IsReported;
}

void reportLaunchLimits(const RuleContext &In, Changes &Out) {
  bool IsSharedReported = checkOptIns(In, Out);
  for (const Launch &L : In.Launches) {
    if (L.Configuration.size() > 1)
      checkThreads(In, L.Configuration[0], L.Configuration[1], Out);
    if (L.Configuration.size() > 2 && !IsSharedReported)
      checkSharedBytes(In, L.Configuration[2], Out);
  }
  for (const Token *Use : In.cudaUses("cudaLaunchKernel"))
    if (std::optional<Call> Site = parseCall(Use);
        Site && Site->Arguments.size() > 2)
      checkThreads(In, Site->Arguments[1], Site->Arguments[2], Out);
  for (const Token *Use : In.cudaUses("cuLaunchKernel"))
    if (std::optional<Call> Site = parseCall(Use);
        Site && Site->Arguments.size() > 4)
      checkThreads(In, Site->Arguments[1], Site->Arguments[4], Out);
}

} // namespace hipify
