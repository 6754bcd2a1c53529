//===- UnusedRows.cpp - Lists the PTX rows that some files do not use -----===//

#include "hipify/Ptx/Statement.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace hipify;

int main(int Count, const char **Paths) {
  llvm::ExitOnError Check;
  std::set<const ptx::Row *> Used;
  for (const char *Path : ArrayRef(Paths, Count).drop_front()) {
    auto Buffer = Check(errorOrToExpected(llvm::MemoryBuffer::getFile(Path)));
    ParsedFile File = Check(ParsedFile::parse(Buffer->getBuffer()));
    for (const ptx::Statement &Each :
         ptx::translate(File, ptx::findAsmStatements(File),
                        {[](StringRef Text) { return Text.str(); },
                         [](const Token *) { return true; }}))
      if (Each.Code)
        Used.insert(Each.Code->Rows.begin(), Each.Code->Rows.end());
  }
  for (const ptx::Row *Each : ptx::allRows())
    if (!Used.count(Each))
      llvm::outs() << "no case for " << Each->Title << '\n';
  return Used.size() != ptx::allRows().size();
}
