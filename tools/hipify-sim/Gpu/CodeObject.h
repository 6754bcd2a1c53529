//===- CodeObject.h - A module's variables and kernels ----------*- C++ -*-===//

#ifndef HIPIFY_SIM_GPU_CODEOBJECT_H
#define HIPIFY_SIM_GPU_CODEOBJECT_H

#include "Code.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Allocator.h"
#include <map>
#include <memory>

namespace hipify::sim {

/// The part of a value that one register holds.
struct Piece {
  unsigned BitOffset, Bits;
  bool wide() const { return Bits > 32; }
};
llvm::SmallVector<Piece> piecesOf(llvm::Type *Type,
                                  const llvm::DataLayout &Layout);

/// Where one kernel has each `__shared__` variable.
using SharedLayout = llvm::DenseMap<const llvm::GlobalValue *, unsigned>;

class CodeObject {
public:
  CodeObject(llvm::StringRef Bitcode, const Target &For);

  const Kernel *kernel(const std::string &Name);
  Allocation *variable(const std::string &Name);
  /// The function that a pointer in device code names, or null.
  llvm::Function *functionAt(uint64_t Address) const;

  /// Writes \p Value to \p Bytes as it lies in memory. Undefined parts stay.
  void store(const llvm::Constant &Value, char *Bytes,
             const SharedLayout &Shared) const;
  /// A register that has \p Bits in every lane.
  Register constant(uint64_t Bits, bool Wide);

  const Target &For;

private:
  uint64_t evaluate(const llvm::Constant &Value,
                    const SharedLayout &Shared) const;

  llvm::LLVMContext Context;
  std::unique_ptr<llvm::Module> Module;
  llvm::DenseMap<const llvm::GlobalValue *, Allocation *> Variables;
  llvm::DenseMap<uint64_t, llvm::Function *> Functions;
  std::map<std::string, Kernel> Kernels;
  std::map<std::pair<uint64_t, bool>, Register> Constants;
  llvm::BumpPtrAllocator ConstantMemory;
};

/// A kernel with the functions that it calls. Each kernel decodes those for
/// itself, since the addresses of shared variables differ between kernels.
struct KernelCode {
  CodeObject &Object;
  llvm::Function &Entry;
  SharedLayout Shared = SharedLayout();
  unsigned StaticSharedBytes = 0;
  llvm::DenseMap<llvm::Function *, std::unique_ptr<Routine>> Routines{};

  const Routine &routine(llvm::Function &Function);
};

/// Rewrites \p Function as AMD's back end would before it selects instructions,
/// and returns its blocks in the order in which a wavefront runs them.
std::vector<llvm::BasicBlock *> prepare(llvm::Function &Function);

} // namespace hipify::sim

#endif
