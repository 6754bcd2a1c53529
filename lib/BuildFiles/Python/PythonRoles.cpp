//===- PythonRoles.cpp - What the values in a build script are for --------===//

#include "Python/PythonRoles.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {

/// The role of a keyword argument, a dictionary's key or a variable.
static unsigned roleOfName(StringRef Name) {
  std::string Lower = Name.lower();
  auto Has = [&](StringRef Part) { return StringRef(Lower).contains(Part); };
  if ((Has("nvcc") || Has("cuda")) && (Has("flag") || Has("args")) &&
      !Has("host"))
    return ForNvcc;
  return llvm::StringSwitch<unsigned>(Name)
      .Case("nvcc", ForNvcc)
      .Cases({"cxx", "gcc", "extra_cflags"}, ForHostCompiler)
      .Case("libraries", NamesLibraries)
      .Cases({"define_macros", "undef_macros"}, NamesMacros)
      .Case("package_data", NamesPackageData)
      .Default(0);
}

static PythonTokens restOfStatement(const PythonToken *First) {
  const PythonToken *End = First;
  while (!End->isEnd() && End->What != PythonToken::Kind::Close)
    End = End->nextSibling();
  return {First, End};
}

/// Whether \p Name starts `name = ...`, `name += ...` or `name.append(...)`.
static bool isGivenValue(const PythonToken *Name) {
  return Name[1].is("=") || Name[1].is("+=") ||
         (Name[1].is(".") && (Name[2].is("append") || Name[2].is("extend") ||
                              Name[2].is("insert") || Name[2].is("add")));
}

/// What each name may hold.
static llvm::StringMap<std::vector<PythonTokens>>
valuesByName(const PythonFile &File) {
  llvm::StringMap<std::vector<PythonTokens>> Values;
  std::vector<const PythonStatement *> Functions;
  for (const PythonStatement &Statement : File.statements()) {
    while (!Functions.empty() && &Statement >= Functions.back()->block().end())
      Functions.pop_back();
    const PythonToken *First = Statement.Tokens.begin();
    if (First->is("def"))
      Functions.push_back(&Statement);
    else if (First->is("return") && !Functions.empty())
      Values[Functions.back()->Tokens.begin()[1].Text].push_back(
          Statement.Tokens.drop_front());
    else if (First->isName() && isGivenValue(First))
      Values[First->Text].push_back(Statement.Tokens.drop_front(2));
  }
  return Values;
}

PythonRoles::PythonRoles(const PythonFile &File)
    : First(File.tokens().begin()), Roles(File.tokens().size()) {
  std::vector<std::pair<PythonTokens, unsigned>> Work;
  for (const PythonToken &Token : File.tokens()) {
    const PythonToken *Next = &Token + 1;
    if (Token.is("extra_compile_args") && Next->is("=") && Next[1].is("["))
      Work.emplace_back(expressionAt(Next + 1), ForNvcc | ForHostCompiler);
    unsigned Role = roleOfName(Token.isString() ? Token.Contents : Token.Text);
    if (!Role)
      continue;
    if (Token.isString() ? Next->is(":") : isGivenValue(&Token))
      Work.emplace_back(expressionAt(Next + 1), Role);
    else if (Token.isString() && Next->is("]") && isGivenValue(Next))
      Work.emplace_back(restOfStatement(Next + 1), Role);
  }

  llvm::StringMap<std::vector<PythonTokens>> Values = valuesByName(File);
  llvm::StringMap<unsigned> Reached;
  while (!Work.empty()) {
    auto [Range, Role] = Work.back();
    Work.pop_back();
    for (const PythonToken *Token = Range.begin(); Token < Range.end();
         ++Token) {
      unsigned &Own = Roles[Token - First];
      // A pair of brackets that has the role has passed it on already.
      if ((Own & Role) == Role && Token->opens())
        Token = Token->partner();
      Own |= Role;
      auto Found = Token->isName() && !Token[-1].is(".")
                       ? Values.find(Token->Text)
                       : Values.end();
      if (Found == Values.end() || (Reached[Token->Text] & Role) == Role)
        continue;
      Reached[Token->Text] |= Role;
      for (PythonTokens Value : Found->second)
        if (Value.empty() || !Value[0].is("{"))
          Work.emplace_back(Value, Role);
    }
  }
}

/// Whether \p Token ends `torch.version.hip`, or is another of PyTorch's ways
/// to tell that it is ROCm's.
static bool isRocmSign(const PythonToken &Token) {
  return (Token.is("hip") && (&Token)[-1].is(".") &&
          (&Token)[-2].Text.ends_with("version")) ||
         Token.is("IS_HIP_EXTENSION");
}

bool knowsRocm(const PythonFile &File) {
  return llvm::any_of(File.tokens(), isRocmSign);
}

/// Whether \p Condition holds only with ROCm, or only without, as in
/// `torch.version.hip is None`. \p Names hold the answer too.
static std::optional<bool> holdsWithRocm(PythonTokens Condition,
                                         const llvm::StringSet<> &Names) {
  bool Holds = true, AsksForRocm = false;
  for (const PythonToken &Token : Condition) {
    if (Token.is("and") || Token.is("or"))
      return std::nullopt;
    Holds ^= Token.is("not") || Token.is("None") || Token.is("!=");
    AsksForRocm |= isRocmSign(Token) || Names.contains(Token.Text);
  }
  return AsksForRocm ? std::optional(Holds) : std::nullopt;
}

std::vector<StringRef> nvidiaBlocks(const PythonFile &File) {
  std::vector<StringRef> Blocks;
  llvm::StringSet<> Names;
  ArrayRef<PythonStatement> All = File.statements();
  auto Add = [&](const PythonStatement &Head) {
    if (Head.BlockSize)
      Blocks.push_back(
          span(Head.block().front().text(), Head.block().back().text()));
  };
  for (const PythonStatement &Statement : All) {
    PythonTokens Tokens = Statement.Tokens;
    if (Tokens.size() > 2 && Tokens[1].is("=") &&
        holdsWithRocm(Tokens.drop_front(2), Names).value_or(false))
      Names.insert(Tokens[0].Text);
    std::optional<bool> Holds = Tokens[0].is("if") || Tokens[0].is("elif")
                                    ? holdsWithRocm(Tokens, Names)
                                    : std::nullopt;
    if (!Holds)
      continue;
    if (!*Holds) {
      Add(Statement);
      continue;
    }
    for (const PythonStatement *Arm = Statement.block().end();
         Arm != All.end() && Arm->Indent == Statement.Indent &&
         (Arm->Tokens[0].is("else") || Arm->Tokens[0].is("elif"));
         Arm = Arm->block().end()) {
      Add(*Arm);
      // That arm's own turn covers the rest.
      if (holdsWithRocm(Arm->Tokens, Names).value_or(false))
        break;
    }
  }
  return Blocks;
}

} // namespace hipify
