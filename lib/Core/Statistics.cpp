//===- Statistics.cpp - Counts of what was converted ----------------------===//

#include "hipify/Core/Statistics.h"
#include "hipify/Core/Data.h"

namespace hipify {

ArrayRef<StringRef> categories() {
  static const std::vector<StringRef> Names = [] {
    std::vector<StringRef> Result;
    for (const TableRow &Row : tableRows(dataFile("rules/categories.tsv")))
      Result.push_back(Row[0]);
    return Result;
  }();
  return Names;
}

unsigned Statistics::total() const {
  unsigned Sum = 0;
  for (const auto &[What, Count] : Counts)
    Sum += Count;
  return Sum;
}

unsigned Statistics::inCategory(StringRef Category) const {
  unsigned Sum = 0;
  for (const auto &[What, Count] : Counts)
    if (What.Category == Category)
      Sum += Count;
  return Sum;
}

Statistics &Statistics::operator+=(const Statistics &Other) {
  for (const auto &[What, Count] : Other.Counts)
    Counts[What] += Count;
  Lines += Other.Lines;
  return *this;
}

} // namespace hipify
