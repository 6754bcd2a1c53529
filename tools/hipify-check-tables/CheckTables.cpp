//===- CheckTables.cpp - Fails the build if a table has a bad row ---------===//

#include "hipify/Core/Support.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Mapping/Table.h"
#include "llvm/Support/ErrorHandling.h"

using namespace hipify;

static void checkSupportHeader(StringRef Cuda, StringRef Header) {
  if (!isSupportFile(Header))
    llvm::reportFatalUsageError("the row of '" + Cuda +
                                "' needs data/support/" + Header +
                                ", which does not exist");
}

int main() {
  TableBase::loadAll();

  // The large tables are parsed a row at a time, when that row is looked up.
  Mapping Tables;
  for (StringRef Cuda : Tables.allNames()) {
    NameRow Row = *Tables.name(Cuda);
    if (Row.State == Status::Support)
      checkSupportHeader(Cuda, Row.Header);
    for (const CallEdit &Edit : callEdits(Row))
      if (!Edit.Header.empty())
        checkSupportHeader(Cuda, Edit.Header);
  }
  for (StringRef Cuda : Tables.allHeaders()) {
    HeaderRow Row = *Tables.header(Cuda);
    for (StringRef Header : Row.Hip)
      if (isSupportHeader(Row, Header))
        checkSupportHeader(Cuda, Header);
  }
}
