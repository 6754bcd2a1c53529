//===- CudaEnvironment.cpp - What the resolver knows of CUDA --------------===//

#include "CudaEnvironment.h"
#include "hipify/Mapping/LibraryTypes.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

bool isGroup(const Type &T) {
  return llvm::any_of(
      ArrayRef<StringRef>{"thread_group", "thread_block", "thread_block_tile",
                          "coalesced_group", "grid_group", "multi_grid_group"},
      [&](StringRef Name) { return T.is(Name); });
}

SmallVector<const ExportedDeclaration *, 2>
CudaEnvironment::declarations(StringRef Name) const {
  SmallVector<const ExportedDeclaration *, 2> Found;
  for (const FileDeclarations *File : Visible.Files)
    if (File != Visible.Own)
      for (const auto &Entry : llvm::make_range(File->Names.equal_range(Name)))
        Found.push_back(&Entry.second);
  return Found;
}

bool CudaEnvironment::isLibraryName(StringRef Name) const {
  return Tables.name(Name).has_value();
}

bool CudaEnvironment::isLibraryType(StringRef Name) const {
  std::optional<NameRow> Row = Tables.name(Name);
  return Row ? Row->Kind == NameKind::Type : isGroup({Name.str()});
}

ValueType CudaEnvironment::libraryValue(const Token *Use,
                                        const Resolver &Names) const {
  StringRef Name = Use->text();
  if (Name == "tiled_partition" && Use[1].is(tok::less))
    return ValueType::named("thread_block_tile");
  if (const LibraryValue *Row = hipify::libraryValue(Name)) {
    if (!Row->Argument)
      return ValueType::named(Row->Type);
    std::optional<Call> Made = parseCall(Use);
    return Made && Row->Argument <= Made->Arguments.size()
               ? Names.typeOf(Made->Arguments[Row->Argument - 1])
               : ValueType();
  }
  if (Name.consume_front("make_"))
    return isLibraryType(Name) ? ValueType::named(Name) : ValueType();
  // The tables do not name an enumerator's type, so it stands for that itself.
  std::optional<NameRow> Row = Tables.name(Name);
  return Row && Row->Kind == NameKind::Enumerator ? ValueType::named(Name)
                                                  : ValueType();
}

ValueType CudaEnvironment::libraryMember(StringRef Type,
                                         StringRef Member) const {
  if (Member.size() != 1 || !StringRef("xyzw").contains(Member))
    return {};
  if (Type == "dim3")
    return ValueType::named("unsigned");
  std::optional<NameRow> Row = Tables.name(Type);
  StringRef Element = Row ? numberName(vectorType(*Row).Element) : "";
  return Element.empty() ? ValueType() : ValueType::named(Element);
}

} // namespace hipify
