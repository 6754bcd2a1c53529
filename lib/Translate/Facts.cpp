//===- Facts.cpp - The first pass over a file -----------------------------===//

#include "CudaEnvironment.h"
#include "FileDeclarations.h"
#include "KnownNames.h"
#include "Rules/Guards/GuardMacros.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Translate/Translate.h"

namespace hipify {

/// A call of HIP's runtime, unless the file declares that name itself.
static bool callsHip(const ParsedFile &File) {
  return llvm::any_of(
      ArrayRef<StringRef>{"hipMalloc", "hipFree", "hipMemcpy", "hipError_t",
                          "hipSuccess", "hipStream_t", "hipLaunchKernelGGL",
                          "hipDeviceSynchronize", "hipGetLastError",
                          "hipThreadIdx_x"},
      [&](StringRef Name) {
        ArrayRef<const Token *> Uses = File.uses(Name);
        return !Uses.empty() && !declarationAt(File, Uses.front());
      });
}

/// Whether only code for a GPU compiler has the name of \p Row.
static bool marksDeviceCode(const NameRow &Row) {
  StringRef Name = Row.Cuda;
  if (!Name.starts_with("__"))
    return Name == "threadIdx" || Name == "blockIdx";
  return Name != "__host__" && !Row.Header.empty() &&
         Row.Kind != NameKind::Type &&
         (Row.State == Status::Support || Name.ends_with("__") ||
          Name == "__syncthreads");
}

/// Whether \p Name shows that a file is yet to be translated. One that HIP
/// lacks does not, since it stays in a translation too.
static bool marksCuda(const KnownName &Name) {
  const NameRow &Row = Name.Row;
  return !Row.Hip.empty() && Row.Hip != Row.Cuda && !Name.HasStandIn &&
         Row.Category != "device_function" && !isPlainSpelling(Row) &&
         Row.Kind != NameKind::Member && !aliasForHip(Name) &&
         (Row.State != Status::Support || !Row.Cuda.contains("::"));
}

/// The other arm of `#ifdef __HIPCC__` is the author's CUDA port.
static bool isBesideHipArm(const Arm *A, const SliceSet &Settled) {
  return A && A->First != A && !A->First->Body.empty() &&
         Settled.overlaps(A->First->Body.take_front());
}

static bool dependsOnCompiler(const Arm *A) {
  using Kind = GuardMacro::Kind;
  for (; A; A = A->Parent)
    for (Kind Tested : {Kind::Hip, Kind::Flag, Kind::Arch})
      if (testsMacro(*A->First, Tested))
        return true;
  return false;
}

static void noteNames(const ParsedFile &File, ArrayRef<KnownName> Names,
                      const SliceSet &Settled, FileFacts &Facts) {
  for (const KnownName &Name : Names) {
    const NameRow &Row = Name.Row;
    bool IsDevice = marksDeviceCode(Row) && !Name.HasStandIn;
    bool IsCuda = marksCuda(Name);
    bool IsHint = Row.Cuda.starts_with("__") && Row.Cuda.ends_with("_sync");
    for (const Token *Use : Name.Uses) {
      if (Settled.overlaps(Use->text()))
        continue;
      Facts.HasDeviceCode |= IsDevice;
      Facts.HasCudaHints |= IsHint;
      Facts.MacrosUseRuntime |=
          Use->inDirective() && Row.Header == RuntimeHeader;
      if (IsCuda && !Facts.HasCudaNames)
        Facts.HasCudaNames = !isBesideHipArm(File.armAt(Use->text()), Settled);
    }
  }
}

FileFacts scanFile(const ParsedFile &File, const Mapping &Tables,
                   bool IsHeader) {
  std::vector<TableSymbol> Symbols = tableSymbols(File, Tables);
  FileContext Alone;
  Alone.Own = declaredNames(File, Symbols);
  CudaEnvironment Outside(Tables, Alone.Visible);
  Resolver Names(File, Outside);
  ExportLevel Level = Symbols.empty() ? ExportLevel::Aliases
                      : IsHeader      ? ExportLevel::All
                                      : ExportLevel::Classes;
  FileDeclarations Declared = findDeclarations(Names, Tables, Level, Alone.Own);
  Declared.HasTableNames = !Symbols.empty();
  Alone.Visible = {&Declared, {&Declared}};

  SliceSet Settled, Dead;
  for (StringRef Region : switchedOffRegions(File))
    Settled.insert(Region);
  for (const VendorArm &A : vendorArms(File)) {
    Settled.insert(A.Body);
    if (!A.IsForHip)
      Dead.insert(A.Body);
  }

  FileFacts Facts;
  Facts.HasTableNames = !Symbols.empty();
  noteNames(File, knownNames(Names, Symbols, Alone, Tables), Settled, Facts);
  Facts.HasDeviceCode |= llvm::any_of(findLaunches(File), [](const Launch &L) {
    return L.Arguments != nullptr;
  });
  Facts.HasHip = callsHip(File);
  Facts.HasCudaHints |= !File.uses("__CUDA_ARCH__").empty();
  for (StringRef Macro :
       {"__CUDACC__", "__NVCC__", "__CUDA_ARCH__", "__HIPCC__"})
    Facts.TestsCompiler |= !File.uses(Macro).empty();
  Facts.Own = std::move(Alone.Own);
  if (Declared.involvesCuda() || !Declared.Names.empty())
    Facts.Declarations =
        std::make_shared<FileDeclarations>(std::move(Declared));

  const Arm *Guard = File.includeGuard();
  for (const Directive &Line : File.directives()) {
    if (Line.What == Directive::Kind::Include) {
      Facts.Includes.push_back(
          {Line.includedPath().str(), Line.isAngled(),
           nearestOptionalArm(Line.Parent, Guard) != nullptr,
           Dead.overlaps(Line.Text) || isBesideHipArm(Line.Parent, Settled),
           File.enclosing(Line.NextCode) != nullptr || Line.NextCode->closes(),
           dependsOnCompiler(Line.Parent)});
    } else if (const GuardMacro *Macro = guardMacro(Line.macroName());
               Macro && Macro->What != GuardMacro::Kind::Hip) {
      if (Line.What == Directive::Kind::Define && Macro->isNumber())
        Facts.Own[Macro->Name.str()] |= OwnEverywhere;
      Facts.TestsForRuntime |= isDefinedByRuntimeHeader(*Macro);
    }
  }
  return Facts;
}

} // namespace hipify
