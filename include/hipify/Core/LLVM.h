//===- LLVM.h - LLVM's everyday types, by their short names -----*- C++ -*-===//

#ifndef HIPIFY_CORE_LLVM_H
#define HIPIFY_CORE_LLVM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

namespace llvm {
class Error;
template <class T> class Expected;
class raw_ostream;
} // namespace llvm

namespace hipify {
using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::raw_ostream;
using llvm::SmallVector;
using llvm::StringRef;
using llvm::Twine;
} // namespace hipify

#endif
