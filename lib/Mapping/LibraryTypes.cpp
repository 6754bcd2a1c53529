//===- LibraryTypes.cpp - The types of the libraries' values --------------===//

#include "hipify/Mapping/LibraryTypes.h"
#include "hipify/Mapping/Table.h"

namespace hipify {

static Table<LibraryValue>
    Values("rules/library-types.tsv", [](RowReader &Fields) {
      LibraryValue Row{Fields.words(), Fields.text()};
      if (Row.Type.consume_front("$") &&
          (Row.Type.consumeInteger(10, Row.Argument) || !Row.Argument ||
           !Row.Type.empty()))
        Fields.fail("names no argument");
      return Row;
    });

const LibraryValue *libraryValue(StringRef Name) {
  for (const LibraryValue &Row : Values.rows())
    if (llvm::is_contained(Row.Names, Name))
      return &Row;
  return nullptr;
}

VectorType vectorType(const NameRow &Row) {
  if (Row.Kind != NameKind::Type)
    return {};
  if (Row.Library == "complex" || Row.Cuda.ends_with("Complex"))
    return {Row.Cuda.contains("Double") ? "double" : "float", 2};
  char Last = Row.Cuda.back();
  if (Row.Library != "device" || Last < '1' || Last > '4' || Row.Cuda == "dim3")
    return {};
  return {Row.Cuda.drop_back(), unsigned(Last - '0')};
}

} // namespace hipify
