//===- Limits.cpp - What AMD's GPUs and runtime lack ----------------------===//

#include "hipify/Mapping/Limits.h"
#include "hipify/Mapping/Table.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

static Table<GpuFamily> Families("rules/gpus.tsv", [](RowReader &Fields) {
  return GpuFamily{Fields.text(), Fields.optionalText(), Fields.number(),
                   Fields.number(), Fields.choice<bool>({"no", "yes"})};
});

static Table<StandIn> StandIns("rules/stand-ins.tsv", [](RowReader &Fields) {
  return StandIn{Fields.words(), Fields.text(), Fields.supportHeader(),
                 Fields.number(), Fields.words()};
});

ArrayRef<StandIn> standIns() { return StandIns.rows(); }

const GpuFamily *gpuFamily(StringRef Name) {
  for (const GpuFamily &Family : Families.rows())
    if (Name.starts_with(Family.Prefix))
      return &Family;
  return nullptr;
}

std::string gpusWhere(ArrayRef<std::string> Gpus,
                      llvm::function_ref<bool(const GpuFamily &)> Concerns) {
  SmallVector<StringRef, 4> Names(Gpus.begin(), Gpus.end());
  if (Gpus.empty())
    for (const GpuFamily &Family : Families.rows())
      Names.push_back(Family.Example);
  llvm::erase_if(Names, [&](StringRef Name) {
    const GpuFamily *Family = gpuFamily(Name);
    return !Family || !Concerns(*Family);
  });
  if (Names.size() < 2)
    return llvm::join(Names, "");
  StringRef Last = Names.pop_back_val();
  return llvm::join(Names, ", ") + " and " + Last.str();
}

} // namespace hipify
