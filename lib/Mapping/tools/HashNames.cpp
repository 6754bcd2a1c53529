//===- HashNames.cpp - Prints the index of the names, at build time -------===//

#include "../RowIndex.h"
#include "llvm/Support/raw_ostream.h"

int main() {
  for (uint64_t Slot : hipify::hashRows(hipify::derivedNameTables()))
    llvm::outs() << Slot << "u,\n";
}
