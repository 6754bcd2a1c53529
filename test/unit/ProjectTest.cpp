//===- ProjectTest.cpp - What flows along the include graph ---------------===//

#include "hipify/Project/Project.h"
#include "hipify/Mapping/LibraryTypes.h"
#include "hipify/Mapping/Table.h"
#include "hipify/Translate/Registry.h"
#include "hipify/Translate/Translate.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "gtest/gtest.h"

using namespace hipify;

namespace {

/// Files by name and text. An #include names one of them, or a library's.
class Sources {
public:
  Sources(std::vector<std::pair<StringRef, StringRef>> Given)
      : Files(std::move(Given)) {
    std::vector<ProjectFile> Scanned;
    for (auto [Name, Text] : Files) {
      ProjectFile &File = Scanned.emplace_back();
      File.Kind = *sourceKind(Name);
      File.Facts = scanFile(llvm::cantFail(ParsedFile::parse(Text)), Tables);
      for (const IncludeFact &Include : File.Facts.Includes)
        File.Targets.push_back({indexOf(Include.Path)});
    }
    Graph.emplace(std::move(Scanned), Tables);
  }

  FileContext contextOf(StringRef Name) const {
    return Graph->contextOf(indexOf(Name));
  }

  std::string translate(StringRef Name,
                        const TranslateOptions &Opts = {}) const {
    StringRef Text = Files[indexOf(Name)].second;
    FileContext Context = contextOf(Name);
    Context.SupportFolder = "support/";
    return applyEdits(Text,
                      translateFile(llvm::cantFail(ParsedFile::parse(Text)),
                                    Context, Tables, Opts)
                          .Edits);
  }

private:
  int indexOf(StringRef Name) const {
    auto Found = llvm::find_if(
        Files, [&](const auto &File) { return File.first == Name; });
    return Found == Files.end() ? -1 : Found - Files.begin();
  }

  Mapping Tables;
  std::vector<std::pair<StringRef, StringRef>> Files;
  std::optional<Project> Graph;
};

TEST(Project, AHeaderIsCudaIfAnIncluderIs) {
  Sources All({{"a.cu", "#include \"a.h\""},
               {"a.h", ""},
               {"b.cpp", "#include \"b.h\""},
               {"b.h", ""}});
  EXPECT_TRUE(All.contextOf("a.h").CompiledAsCuda);
  EXPECT_FALSE(All.contextOf("b.h").CompiledAsCuda);
}

TEST(Project, AHeaderInheritsOnlyWhatEveryIncluderHas) {
  Sources All({{"a.cpp", "#include <cuda_runtime.h>\nint cudaFree;\n#include "
                         "\"one.h\"\n#include \"two.h\""},
               {"b.cpp", "#include \"two.h\""},
               {"one.h", ""},
               {"two.h", ""}});
  EXPECT_TRUE(All.contextOf("one.h").Inherited.count(RuntimeHeader));
  EXPECT_TRUE(All.contextOf("one.h").Own.count("cudaFree"));
  EXPECT_TRUE(All.contextOf("two.h").Inherited.empty());
  EXPECT_TRUE(All.contextOf("two.h").Own.empty());
}

TEST(Project, IncludersShareAHeadersDeclarations) {
  Sources All({{"a.cu", "#include \"h.h\""},
               {"b.cu", "#include \"h.h\""},
               {"c.cu", ""},
               {"h.h", "#include \"h.h\"\ntypedef float4 vec;"}});
  ASSERT_EQ(All.contextOf("a.cu").Visible.Files.size(), 1u);
  EXPECT_EQ(All.contextOf("a.cu").Visible.Files,
            All.contextOf("b.cu").Visible.Files);
  EXPECT_TRUE(All.contextOf("c.cu").Visible.Files.empty());
}

TEST(Translate, RulesSeeTypesFromHeaders) {
  Sources All(
      {{"a.cu",
        "#include \"h.h\"\nvoid f(Body b) { vec v{b.mass}, w{b.place}; }"},
       {"h.h", "typedef float4 vec; struct Body { vec place; float mass; };"}});
  EXPECT_TRUE(affectsPlainFile(All.contextOf("a.cu")));
  EXPECT_EQ(All.translate("a.cu"), "#include \"h.h\"\nvoid f(Body b) { vec "
                                   "v{b.mass, 0, 0, 0}, w{b.place}; }");
}

TEST(Translate, PlainHeadersLeaveAFilePlain) {
  Sources All({{"a.cpp", "#include \"h.h\""}, {"h.h", "typedef float real;"}});
  EXPECT_FALSE(affectsPlainFile(All.contextOf("a.cpp")));
}

TEST(Translate, ADisabledRuleMakesNoEdit) {
  Sources All({{"a.cu", "void f() { register int i; }"}, {"b.cu", ""}});
  TranslateOptions Opts;
  EXPECT_EQ(All.translate("a.cu", Opts), "void f() { int i; }");
  Opts.DisabledRules = {"register"};
  EXPECT_EQ(All.translate("a.cu", Opts), "void f() { register int i; }");
}

TEST(Translate, RulesHaveDistinctNames) {
  llvm::StringSet<> Names;
  for (const RuleInfo &Rule : allRules())
    EXPECT_TRUE(Names.insert(Rule.Name).second) << Rule.Name.str();
}

TEST(Mapping, KnowsVectors) {
  Mapping Tables;
  EXPECT_EQ(vectorType(*Tables.name("uchar3")).Length, 3u);
  EXPECT_EQ(vectorType(*Tables.name("cuDoubleComplex")).Element, "double");
  EXPECT_EQ(vectorType(*Tables.name("dim3")).Length, 0u);
}

TEST(Mapping, ABadFieldNamesItsPlace) {
  StringRef Path = "rules/library-types.tsv";
  StringRef Text = dataFile(Path);
  StringRef Row = Text.drop_front(Text.find("warpSize\t")).split('\n').first;
  RowReader Fields(Path, Row);
  EXPECT_EQ(Fields.text(), "warpSize");
  EXPECT_DEATH(Fields.finish(),
               "library-types.tsv:[0-9]+: field 1 should be the last");
  EXPECT_DEATH(Fields.number(), "field 2 is not a number");
  EXPECT_DEATH(Fields.finding(), "field 2 names no finding");
}

} // namespace
