//===- PtxTest.cpp - Tests of lib/Ptx -------------------------------------===//

#include "hipify/Ptx/Statement.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

namespace hipify::ptx {
namespace {

const AsmOperand Operands[] = {{'r', AsmOperand::Use::Out, "out"},
                               {'l', AsmOperand::Use::In, "in"},
                               {'n', AsmOperand::Use::In, "N"}};

std::string errorOf(StringRef Text) {
  return llvm::toString(parse(Text, Operands).takeError());
}

/// The C++ of the last statement of \p Source on one line, or why it has none.
std::string lastOf(const std::string &Source) {
  ParsedFile File = llvm::cantFail(ParsedFile::parse(Source));
  Statement Last = translate(File, findAsmStatements(File),
                             {[](StringRef Text) { return Text.str(); },
                              [](const Token *) { return false; }})
                       .back();
  if (!Last.Code)
    return "refused: " + Last.Reason;
  for (std::string &Line : Last.Code->Lines)
    Line = StringRef(Line).trim().str();
  return llvm::join(Last.Code->Lines, " ");
}

TEST(PtxParser, ReadsEachShapeOfOperand) {
  Program Code = llvm::cantFail(
      parse("{ .reg .pred p; /* x */ @!p op.L2::128B.u32{%0, _}, %0|p,"
            "[%1 + 2 * %2], -%0.h1, 0x10U; // y\n }",
            Operands));
  ASSERT_EQ(Code.Instructions.size(), 1U);
  const Instruction &Only = Code.Instructions[0];
  EXPECT_EQ(Only.spelling(), "op.L2::128B.u32");
  EXPECT_TRUE(Only.Guard && Only.Guard->IsInverted);
  ASSERT_EQ(Only.Operands.size(), 5U);
  EXPECT_EQ(Only.Operands[0].Values[1].What, Value::Kind::Sink);
  EXPECT_EQ(Only.Operands[1].What, Operand::Shape::Pair);
  EXPECT_EQ(Only.Operands[2].Values[1].Text, "(2ll * (long long)N)");
  EXPECT_EQ(Only.Operands[3].Values[0].Selector, "-h1");
  EXPECT_EQ(Only.Operands[4].Values[0].Number, 16);
}

TEST(PtxParser, NamesBelongToTheInnermostBlock) {
  Program Code = llvm::cantFail(parse(
      ".reg .b32 r<2>; L: { .reg .f32 r1; L: op r1; bra L; } op r1; bra L;",
      Operands));
  EXPECT_EQ(Code.Instructions[0].Operands[0].Values[0].Index, 2U);
  EXPECT_EQ(Code.Instructions[1].Target, 1U);
  EXPECT_EQ(Code.Instructions[2].Operands[0].Values[0].Index, 1U);
  EXPECT_EQ(Code.Instructions[3].Target, 0U);
  EXPECT_EQ(Code.Visible.size(), 2U);
}

TEST(PtxParser, SaysWhatItCannotRead) {
  EXPECT_EQ(errorOf("mov.u32 %3, 1;"),
            "mov.u32: it names an operand that the statement lacks");
  EXPECT_EQ(errorOf("ld.u32 %0, [%1"), "ld.u32: it ends too early");
  EXPECT_EQ(errorOf("bra AWAY;"),
            "bra: its label is not in the same statement");
  EXPECT_EQ(errorOf("}"), "it closes a brace that is not open");
  EXPECT_EQ(errorOf(".reg .b32 r<99999>;"), "it declares too many registers");
}

TEST(PtxLowering, TakesModifiersInAnyOrderAndTypesInOne) {
  EXPECT_EQ(
      lastOf(
          R"(asm("ld.global.acquire.sys.b32 %0, [%1];" : "=r"(x) : "l"(p));)"),
      lastOf(
          R"(asm("ld.acquire.sys.global.b32 %0, [%1];" : "=r"(x) : "l"(p));)"));
  EXPECT_EQ(lastOf(R"(asm("cvt.s8.u32 %0, %1;" : "=r"(x) : "r"(y));)"),
            "x = (signed char)(unsigned)y;");
}

TEST(PtxLowering, EvaluatesEachOperandOnce) {
  EXPECT_EQ(
      lastOf(R"(asm("and.b32 %0, %1, %1;" : "=r"(x) : "r"(f()), "r"(i++));)"),
      "do { unsigned ptx_1 = f(); (void)(i++); x = ptx_1 & ptx_1; } while "
      "(0);");
  EXPECT_EQ(
      lastOf(R"(asm("mov.b64 {%0, %1}, %2;" : "=r"(i), "=r"(a[i]) : "l"(w));)")
          .find("do { auto &ptx_1 = a[i];"),
      0U);
}

TEST(PtxLowering, SharesTheCarryOnlyWhereAChainCrossesStatements) {
  const std::string Whole =
      R"(asm("add.cc.u32 %0, %0, 1; addc.u32 %0, %0, 0;" : "+r"(x));)";
  EXPECT_FALSE(StringRef(lastOf(Whole)).contains("hipify_ptx_carry"));
  EXPECT_TRUE(
      StringRef(lastOf(R"(asm("addc.u32 %0, 0, 0;" : "=r"(y));)" + Whole))
          .contains("hipify_ptx_carry() = ptx_carry;"));
}

TEST(PtxMacros, DefinitionsThatAgreeGiveOneTranslation) {
  EXPECT_EQ(
      lastOf("#if A\n#define HINT(n) \".L2::\" #n \"B\"\n#define P \"l\"\n"
             "#else\n#define HINT(n)\n#define P \"r\"\n#endif\n"
             R"(asm("ld" HINT(64) ".u32 %0, [%1];" : "=r"(x) : P(p));)"),
      "x = hipify_ptx_ld<unsigned>(hipify_ptx_generic(p));");
}

TEST(PtxMacros, ADefaultIsCheckedWhenCompiled) {
  EXPECT_TRUE(
      StringRef(lastOf("#ifndef OP\n#define OP \"not\"\n#endif\n"
                       R"(asm(OP ".b32 %0, %0;" : "+r"(x));)"))
          .contains(R"(static_assert(__builtin_strcmp("" OP, "not") == 0)"));
}

TEST(PtxMacros, ExpansionIsBounded) {
  std::string Source = "#define M0 \" \"\n";
  for (int Level = 1; Level < 30; ++Level)
    Source += ("#define M" + Twine(Level) + " M" + Twine(Level - 1) + " M" +
               Twine(Level - 1) + "\n")
                  .str();
  EXPECT_EQ(lastOf(Source + "asm(M29);"),
            "refused: its macros expand to too much text");
}

} // namespace
} // namespace hipify::ptx
