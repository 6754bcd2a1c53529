//===- RuleTables.cpp - The small tables that single rules read -----------===//

#include "hipify/Mapping/RuleTables.h"
#include "hipify/Core/Support.h"
#include "hipify/Mapping/Table.h"
#include "llvm/ADT/StringMap.h"

namespace hipify {

static Table<GuardMacro> Guards("rules/guards.tsv", [](RowReader &Fields) {
  return GuardMacro{Fields.text(),
                    Fields.choice<GuardMacro::Kind>(
                        {"hip", "flag", "header", "arch", "cuda", "fixed"}),
                    Fields.optionalText(), Fields.optionalText()};
});

ArrayRef<GuardMacro> guardMacros() {
  static const std::vector<GuardMacro> Sorted = [] {
    std::vector<GuardMacro> Macros = Guards.rows();
    llvm::sort(Macros, [](const GuardMacro &A, const GuardMacro &B) {
      return A.Name < B.Name;
    });
    return Macros;
  }();
  return Sorted;
}

const GuardMacro *guardMacro(StringRef Name) {
  static const auto ByName = [] {
    llvm::StringMap<const GuardMacro *> Map;
    for (const GuardMacro &Macro : guardMacros())
      Map.try_emplace(Macro.Name, &Macro);
    return Map;
  }();
  return ByName.lookup(Name);
}

static OverloadRow parseOverload(RowReader &Fields) {
  using Action = OverloadRow::Action;
  SmallVector<StringRef, 4> Names = Fields.words();
  StringRef Header = Fields.text();
  Action What = Header == "+f"            ? Action::AddFloatSuffix
                : Header.starts_with("<") ? Action::IncludeStandard
                                          : Action::IncludeSupport;
  if (What == Action::IncludeSupport && !isSupportFile(Header))
    Fields.fail("names no file of data/support/");
  return {Names,
          What,
          Header.trim("<>"),
          Fields.number(),
          Fields.choice<OverloadRow::Side>({"", "host", "device"}),
          Fields.words(),
          Fields.optionalText()};
}

static Table<OverloadRow> Overloads("rules/overloads.tsv", parseOverload);

ArrayRef<OverloadRow> overloadRows() { return Overloads.rows(); }

static Table<StringPattern> Strings("rules/strings.tsv", [](RowReader &Fields) {
  return StringPattern{Fields.text(),
                       Fields.choice<StringPattern::Kind>(
                           {"suffix", "command", "library", "text"}),
                       Fields.finding(), Fields.text()};
});

ArrayRef<StringPattern> stringPatterns() { return Strings.rows(); }

static Table<GroupMember>
    Members("rules/group-members.tsv", [](RowReader &Fields) {
      return GroupMember{Fields.text(), Fields.text(), Fields.supportHeader()};
    });

ArrayRef<GroupMember> groupMembers() { return Members.rows(); }

static Table<WarpTemplate>
    Templates("rules/warp-templates.tsv", [](RowReader &Fields) {
      return WarpTemplate{Fields.text(), Fields.number(),
                          Fields.optionalText()};
    });

ArrayRef<WarpTemplate> warpTemplates() { return Templates.rows(); }

} // namespace hipify
