//===- hipify.cpp - The translator's entry point --------------------------===//

#include "hipify/Core/Version.h"
#include "llvm/Support/raw_ostream.h"

int main() { llvm::outs() << "hipify " << hipify::version() << "\n"; }
