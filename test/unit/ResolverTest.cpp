//===- ResolverTest.cpp - Look-up and types, on annotated sources ---------===//
//
// `x/*a*/` labels a declaration, and `x/*=ab*/` lists the labels of those that
// a use refers to; `h` is one in the header. `is("float", e)` states a type.
//
//===----------------------------------------------------------------------===//

#include "hipify/Syntax/Resolver.h"
#include "hipify/Syntax/BracedLists.h"
#include "hipify/Syntax/Comments.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Placeholders.h"
#include "llvm/Support/Error.h"
#include "gtest/gtest.h"

using namespace hipify;

namespace {

/// The comment right after \p Name, without its delimiters.
StringRef annotation(const Token *Name) {
  StringRef Rest(Name->text().end());
  return Rest.consume_front("/*") ? Rest.split("*/").first : "";
}

/// Stands for one header, and knows no library.
class Header : public Environment {
public:
  explicit Header(StringRef Source) {
    ParsedFile File = llvm::cantFail(ParsedFile::parse(Source));
    Names = exportNames(Resolver(File), ExportLevel::All);
  }

  SmallVector<const ExportedDeclaration *, 2>
  declarations(StringRef Name) const override {
    SmallVector<const ExportedDeclaration *, 2> Found;
    for (const auto &Entry : llvm::make_range(Names.equal_range(Name)))
      Found.push_back(&Entry.second);
    return Found;
  }

private:
  ExportedNames Names;
};

void check(StringRef Source, StringRef Included = "") {
  ParsedFile File = llvm::cantFail(ParsedFile::parse(Source));
  Header Outside(Included);
  Resolver Names(File, Outside);
  LineIndex Lines(Source);
  auto LineOf = [&](const Token *Tok) {
    return Lines.line(Lines.position(Tok->text().begin() - Source.begin()).Line)
        .str();
  };

  unsigned Checks = 0;
  for (const Symbol &Name : File.symbols())
    for (const Token *Use : Name.Uses)
      if (StringRef Wanted = annotation(Use); Wanted.consume_front("=")) {
        std::string Found;
        for (const Declaration &Decl : Names.lookup(Use))
          Found += Decl.Name ? annotation(Decl.Name) : "h";
        llvm::sort(Found);
        EXPECT_EQ(Found, Wanted.str())
            << Name.Name.str() << " in " << LineOf(Use);
        ++Checks;
      }
  for (const Token *Use : File.uses("is")) {
    Call Claim = *parseCall(Use);
    EXPECT_EQ(Names.typeOf(Claim.Arguments[1]).str(),
              stringContents(Claim.Arguments[0][0]).str())
        << spell(Claim.Arguments[1]);
    ++Checks;
  }
  EXPECT_GT(Checks, 0u);
}

TEST(Lookup, Blocks) {
  check(R"(
    double v/*a*/;
    void f(float4 v/*b*/) {
      { float v/*c*/ = 1; use(v/*=c*/, ::v/*=a*/); }
      use(v/*=b*/);
      for (Item &v/*d*/ : all) if (p) use(v/*=d*/); else use(v/*=d*/);
      for (int i = 0, v/*e*/ = 3; i < v/*=e*/; ++i) {}
      { use(v/*=b*/); }
      if (Item *v/*f*/ = next()) {} else use(v/*=f*/);
      auto g = [&](Item &v/*g*/) { return v/*=g*/; };
      auto h = [v/*i*/ = 2] { return v/*=i*/; };
      { auto [u, v/*j*/] = pair; use(v/*=j*/); }
      { Item u{1}, v/*k*/(2); use(v/*=k*/); }
      use(a * v/*=b*/, item.v/*=*/, late/*=*/);
    }
    void g() { use(v/*=a*/); }
    int late;
  )");
}

TEST(Lookup, ClassesAndNamespaces) {
  check(R"(
    int n/*a*/;
    namespace io { int n/*b*/; void f(); }
    struct Base { int get() { return n/*=c*/; } int n/*c*/; };
    struct Derived : public Base { Derived(); void f(); };
    struct Other { union { int n/*d*/; float x; }; };
    Derived::Derived() : m(n/*=c*/) {}
    void Derived::f() { use(n/*=c*/, this->n/*=c*/, io::n/*=b*/); }
    void io::f() { use(n/*=b*/); }
    namespace io { void g() { use(n/*=b*/); } }
    void h(Derived *d, Other o[]) { use(n/*=a*/, d->n/*=c*/, o[1].n/*=d*/); }
    void i() { using namespace io; use(n/*=ab*/); }
    template <class T = int, int n/*e*/> void j() { use(n/*=e*/); }
    void k() { use(n/*=a*/); }
  )");
}

TEST(Lookup, MacrosAndArms) {
  check(R"(
    #ifdef WIDE
    typedef double real/*a*/;
    real/*=a*/ first;
    #else
    typedef float real/*b*/;
    real/*=b*/ first;
    #endif
    real/*=ab*/ second;
    #define N/*c*/ 4
    #define TWICE(N/*d*/) (N/*=d*/ + x/*=e*/)
    void f(int x/*e*/) { use(N/*=c*/, TWICE(1)); }
    #undef N
    void g(float x) { use(N/*=*/); }
  )");
}

TEST(Types, Declarations) {
  check(R"(
    typedef struct { float4 place; unsigned long long id; } Body;
    using Bodies = std::vector<Body>;
    enum Color { Red };
    #define REAL double
    #ifdef WIDE
    typedef double4 vec;
    #else
    typedef float4 vec;
    #endif
    template <class T>
    void f(const float *__restrict__ p, Bodies &all, T any, vec v, Color c) {
      __shared__ REAL tile[4][4], *row;
      auto &first = all.front();
      cg::thread_block_tile<32> warp = next();
      for (auto each : all) is("unsigned long", each.id);
      is("float *", p); is("double **", tile); is("double *", row);
      is("float4", first.place); is("thread_block_tile", warp);
      is("double4|float4", v); is("int", c); is("int", Red);
      is("?", any); is("?", unknown); is("?", first.other);
    }
  )");
}

TEST(Types, Expressions) {
  check(R"(
    float length(float3 v);
    #define HALF 0.5f
    void f(float *p, int i, size_t n, float3 v, void *raw) {
      is("float", p[i] * 2); is("double", -*p + 1.); is("int", i << n);
      is("unsigned long", (n + i) / 32); is("unsigned", 0xEu); is("bool", i < n);
      is("float", i ? HALF : 1); is("float *", &p[1] + i); is("long", p - p);
      is("float3", v * 2); is("?", v * v); is("float", length(v));
      is("float4", ((float4 *)raw)[i]); is("int *", static_cast<int *>(raw));
      is("float", (float)mystery(i)); is("float", float(i)); is("?", mystery(i) + 1);
      is("unsigned long", sizeof(v)); is("int", (i) - 1);
    }
  )");
}

TEST(Types, FromAnotherFile) {
  check(R"(
    void f(Particle p, Heavy h) {
      is("float", p.mass); is("float4", h.place); is("float", scale() * STEP);
      use(limit/*=h*/, hidden/*=*/);
      { int limit/*a*/; use(limit/*=a*/); }
    }
  )",
        R"(
    #define STEP 2
    typedef float real;
    struct Particle { float4 place; real mass; };
    struct Heavy : Particle {};
    extern int limit;
    inline real scale() { int hidden; return 1; }
  )");
}

TEST(Types, CyclesEnd) {
  check(R"(
    #define A B
    #define B A
    struct S : S {};
    void f(S s) { auto x = x + 1; is("?", x); is("?", A); is("?", s.m); }
  )");
}

TEST(BracedLists, HaveTheTypeOfWhatTheyFill) {
  ParsedFile File = llvm::cantFail(ParsedFile::parse(R"(
    struct S { S() : m{1} {} int2 m; };
    float2 f(S *s) {
      float4 a{1}, b[2] = {{1}};
      s->m = {1};
      auto c = {1};
      if (s) { return {1}; }
      auto g = [] { return {1}; };
    })"));
  std::string Found;
  for (const BracedList &List : findBracedLists(Resolver(File)))
    Found += List.Element.str() + std::string(List.Dimensions, '*') + " ";
  EXPECT_EQ(Found, "int2 float4 float4* int2 float2 ");
}

TEST(Placeholders, GoByWhatAMacroDoesAndNotByItsName) {
  auto EffectOf = [](const std::string &Statements) {
    std::string Source = R"(
      #define SKIP(x) do { (void)(x); } while (0)
      #define MARK_UNUSED(x) flags[x] = 0
      void give_up() { printf("no code"); __trap(); }
      #define FAIL give_up()
      void body() {)" + Statements +
                         "}";
    ParsedFile File = llvm::cantFail(ParsedFile::parse(Source));
    return effectOf(Resolver(File), contents(File.code().back().partner()));
  };
  EXPECT_EQ(EffectOf("SKIP(a); FAIL; return 0;"), Effect::Placeholder);
  EXPECT_EQ(EffectOf("MARK_UNUSED(a);"), Effect::Work);
  EXPECT_EQ(EffectOf("copy(a, b);"), Effect::Work);
  EXPECT_EQ(EffectOf("UNSEEN(a);"), Effect::Unclear);
}

TEST(Comments, AMarkerCountsOnlyAtTheStartOfOne) {
  ParsedFile File = llvm::cantFail(ParsedFile::parse(R"(
    // Write "// hipify: off" above it.
    /* or /* hipify: off */ f("// hipify: off");
    #define A /* hipify: off */ 1
    // hipify: only a word
    b; /// hipify: on
  )"));
  SmallVector<StringRef, 2> Regions = switchedOffRegions(File);
  ASSERT_EQ(Regions.size(), 1u);
  EXPECT_TRUE(Regions[0].starts_with("hipify: off */ 1"));
  EXPECT_TRUE(Regions[0].ends_with("b; /// hipify: on"));
}

} // namespace
