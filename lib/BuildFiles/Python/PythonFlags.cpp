//===- PythonFlags.cpp - nvcc's flags in a Python file --------------------===//
//
// Flags stand in lists, in runs of `flags.append("...")`, or in one string. An
// edit may leave `flags.append()` or `flags.append("a", "b")`, which
// tidyPython() mends.
//
//===----------------------------------------------------------------------===//

#include "Common/Flags.h"
#include "Python/PythonRules.h"
#include "hipify/Findings/build.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

std::vector<Word> splitAtBlanks(StringRef Text) {
  SmallVector<StringRef> Parts;
  llvm::SplitString(Text, Parts);
  std::vector<Word> Words;
  for (StringRef Part : Parts)
    Words.push_back({Part});
  return Words;
}

/// What ends the string \p Literal and starts the next item, in its own quotes.
static StringRef itemSeparator(const PythonToken &Literal) {
  StringRef Quote = slice(Literal.Contents.end(), Literal.Text.end());
  if (Quote.size() == 3)
    return Quote[0] == '"' ? R"(""", """)" : "''', '''";
  return Quote == "'" ? "', '" : "\", \"";
}

static bool isConditional(PythonTokens Item) {
  return findOutsideBrackets(Item, "else");
}

/// The word that the list's \p Item gives. Of an expression such as
/// `"-arch=sm_%d" % number`, that is its first token.
static Word wordOf(PythonTokens Item) {
  StringRef Extent = textOf(Item);
  if (Item.end()->is(","))
    Extent = span(Extent, Item.end()->Text);
  if (!Item[0].isString() || isConditional(Item))
    return {Item[0].Text, Extent, ", ", /*InString=*/false};
  return {Item[0].Contents, Extent, itemSeparator(Item[0]), /*InString=*/false};
}

namespace {
class FlagRules {
public:
  FlagRules(const PythonScript &Script, Editor &Out)
      : Script(Script), Out(Out) {}
  void translate();

private:
  void translateWords(std::vector<Word> Words, unsigned Role);
  void translateItems(ArrayRef<PythonTokens> Items, bool InList);
  void translateChoice(PythonTokens Item, bool InList);
  void removeOldStandards(std::vector<Word> &Words);

  const PythonScript &Script;
  Editor &Out;
  /// The strings that have been read as items.
  llvm::DenseSet<const PythonToken *> Done;
};
} // namespace

/// PyTorch adds the standard that its headers need, unless the flags name one.
void FlagRules::removeOldStandards(std::vector<Word> &Words) {
  llvm::erase_if(Words, [&](const Word &W) {
    StringRef Year = W.Text.ltrim('-');
    if (!W.Text.starts_with("-") ||
        !(Year.consume_front("std=c++") || Year.consume_front("std=gnu++")) ||
        !llvm::is_contained({"11", "14", "17", "1y", "1z"}, Year))
      return false;
    Out.remove(W.Extent);
    Out.report(finding::BuildStandard, W.Text,
               "the C++ standard is now left to PyTorch, whose headers may "
               "need a later one");
    return true;
  });
}

void FlagRules::translateWords(std::vector<Word> Words, unsigned Role) {
  if (Words.empty())
    return;
  // Only PyTorch gives a plain list of extra_compile_args to nvcc as well.
  if (!Script.UsesPyTorch && (Role & ForHostCompiler))
    Role &= ~ForNvcc;
  bool RunsNvcc = programName(Words[0].Text) == "nvcc";
  bool IsForNvcc = (Role & ForNvcc) || RunsNvcc || hasNvccOnlyFlag(Words);
  if (Script.UsesPyTorch && !RunsNvcc &&
      (IsForNvcc || (Role & ForHostCompiler)))
    removeOldStandards(Words);
  // Without PyTorch, nothing else names the GPU.
  auto ThisMachine = [](const NvccFlag &) -> std::string {
    return "--offload-arch=native";
  };
  FlagStyle Style;
  if (!Script.UsesPyTorch || RunsNvcc)
    Style.Architecture = ThisMachine;
  Style.IsShared = Role & ForHostCompiler;
  if (IsForNvcc)
    translateFlags(Words, Style, Out);
  translateLinkFlags(Words, Script.Tables.target(), Out);
  translateDefines(Words, Script.Tables, Out);
  // PyTorch turns `-DWITH_CUDA` among nvcc's flags into `-DWITH_HIP`, though
  // not in the sources. It leaves a word alone that does not start with a dash.
  if (IsForNvcc && Script.UsesPyTorch && !Script.KnowsRocm)
    for (const Word &W : Words)
      if (W.Text.starts_with("-D") &&
          W.Text.split('=').first.contains("CUDA") && !W.Text.contains('{') &&
          !Out.isTaken(W.Text))
        Out.edit(insertAfter(W.Text.take_front(2), W.Separator));
}

/// Translates `"-G" if debug else "-O3"`. Where a side becomes several words or
/// none, both become lists: `*(["-g", ...] if debug else ["-O3"])`.
void FlagRules::translateChoice(PythonTokens Item, bool InList) {
  if (Item.size() < 5 || !Item[0].isString() || !Item[1].is("if") ||
      !Item.back().isString() ||
      findOutsideBrackets(Item, "else") != Item.end() - 2)
    return;
  unsigned Role = Script.Roles.of(Item[0]);
  PythonTokens Sides[] = {Item.take_front(), Item.take_back()};
  bool ChangesCount = llvm::any_of(Sides, [&](PythonTokens Side) {
    Word W{Side[0].Contents};
    if (!(Role & ForNvcc) && !hasNvccOnlyFlag(W))
      return false;
    std::optional<NvccFlag> Flag = flagAt(W);
    return Flag ? Flag->Hip.size() != 1 || Flag->Name == "compiler-options"
                : lowersOptimization(W.Text) ||
                      hostFlagWords(W.Text).size() != 1;
  });
  if (!ChangesCount || !InList ||
      !Out.edit({insertBefore(Item[0].Text, "*(["),
                 insertAfter(Item[0].Text, "]"),
                 insertBefore(Item.back().Text, "["),
                 insertAfter(Item.back().Text, "])")}))
    return;
  for (PythonTokens Side : Sides) {
    Done.insert(Side.begin());
    translateWords({{Side[0].Contents, Side[0].Text, itemSeparator(Side[0])}},
                   Role);
  }
}

void FlagRules::translateItems(ArrayRef<PythonTokens> Items, bool InList) {
  std::vector<Word> Words;
  for (PythonTokens Item : Items) {
    if (isConditional(Item)) {
      translateChoice(Item, InList);
    } else if (Item[0].isString()) {
      // A string of several flags is read by itself, but not one flag's value.
      if (Item[0].Contents.contains(' ') &&
          (Words.empty() || !Words.back().Text.starts_with("-X")) &&
          (Words.empty() || Words.back().Text != "--compiler-options"))
        continue;
      Done.insert(Item.begin());
    } else if (!Words.empty()) {
      // A computed value can go with its flag, but cannot be joined to it.
      std::optional<NvccFlag> Flag = flagAt({Words.back(), wordOf(Item)});
      if (Flag && Flag->Words == 2 && !Flag->Hip.empty() &&
          Flag->Name != "compiler-options")
        Words.pop_back();
    }
    Words.push_back(wordOf(Item));
  }
  if (!Items.empty())
    translateWords(std::move(Words), Script.Roles.of(Items[0][0]));
}

/// The argument of \p Statement, if it is `LIST.append(ARGUMENT)`.
static PythonTokens appendedItem(const PythonStatement &Statement) {
  const PythonToken &Close = Statement.Tokens.back();
  const PythonToken *Open = Close.partner();
  if (!Close.is(")") || Open == &Close || !Open[-1].is("append") ||
      !Open[-2].is("."))
    return {};
  auto Items = itemsOf(Open);
  return Items.size() == 1 ? Items[0] : PythonTokens();
}

void FlagRules::translate() {
  SmallVector<PythonTokens> Run;
  const PythonStatement *Previous = nullptr;
  for (const PythonStatement &Statement : Script.File.statements()) {
    PythonTokens Item = appendedItem(Statement);
    if (Item.empty() || !Previous || Previous->Indent != Statement.Indent ||
        Previous->Tokens[0].Text != Statement.Tokens[0].Text)
      translateItems(std::exchange(Run, {}), /*InList=*/false);
    if (!Item.empty())
      Run.push_back(Item);
    Previous = &Statement;
  }
  translateItems(Run, /*InList=*/false);

  for (const PythonToken &Token : Script.File.tokens()) {
    const PythonToken *At = &Token;
    // `flags += "-a", "-b"` aside, a tuple of flags is in parentheses.
    bool StartsTuple = Token.is("(") && Token.opens() && !At[-1].isName() &&
                       At[-1].What != PythonToken::Kind::Close &&
                       At[1].isString() && expressionAt(At + 1).end()->is(",");
    if (startsList(At) || StartsTuple)
      translateItems(itemsOf(At), /*InList=*/true);
    else if (Token.isString() && !Done.contains(At) && !isDocstring(Token) &&
             !At[-1].is("==") && !At[1].is("in") &&
             (Token.Contents.ltrim().starts_with("-") ||
              Token.Contents.contains("nvcc -")))
      translateWords(splitAtBlanks(Token.Contents), Script.Roles.of(Token));
  }
}

void translatePythonFlags(const PythonScript &Script, Editor &Out) {
  FlagRules(Script, Out).translate();
}

} // namespace hipify
