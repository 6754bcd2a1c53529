//===- PythonTidy.cpp - Statements that the edits left empty --------------===//

#include "Python/PythonRules.h"

namespace hipify {

static bool isEmptyPair(const PythonToken *Open) { return Open->Partner == 1; }

/// As in `flags.append()`, `flags.extend([])` or `flags += []`.
static bool addsNothing(const PythonStatement &Statement) {
  const PythonToken *Last = &Statement.Tokens.back(), *Open = Last->partner();
  if (Open >= Last)
    return false;
  if (Open[-1].is("+="))
    return isEmptyPair(Open);
  return Open[-2].is(".") && (Open[-1].is("append") || Open[-1].is("extend")) &&
         (isEmptyPair(Open) || (Open->Partner == 3 && isEmptyPair(Open + 1)));
}

static void tidyBrackets(const PythonStatement &Statement, const EditedText &In,
                         Editor &Out) {
  for (const PythonToken &Token : Statement.Tokens) {
    const PythonToken *Open = &Token, *Close = Token.partner();
    if (!Token.opens() ||
        !In.wasEdited(span(Open->Text, Close->Text).drop_back()))
      continue;
    if (Open[-1].is("append") && Open[-2].is(".") && itemsOf(Open).size() > 1)
      Out.edit({replace(Open[-1].Text, "extend"), insertAfter(Open->Text, "["),
                insertBefore(Close->Text, "]")});
    // The comma before an item that went from the end of a line.
    StringRef Comma = slice(Close[-1].Text.begin(), Close->Text.begin());
    if (Open->is("[") && Close[-1].is(",") && !Comma.contains('\n') &&
        In.wasEdited(Comma))
      Out.edit(replace(Comma, ""));
    // `flags + []`
    if (Open->is("[") && isEmptyPair(Open) && Open[-1].is("+") &&
        !Close[1].is("[") && !Close[1].is(".") &&
        !slice(Open[-2].Text.end(), Open->Text.begin()).contains('#'))
      Out.edit(replace(slice(Open[-2].Text.end(), Close->Text.end()), ""));
  }
}

namespace {
class BlockTidier {
public:
  BlockTidier(const EditedText &In, Editor &Out) : In(In), Out(Out) {}

  /// Removes the statements of \p Block that have no effect any more. It keeps
  /// a `pass` if none is left and \p NeedsOne.
  void tidy(ArrayRef<PythonStatement> Block, bool NeedsOne, unsigned Depth);

private:
  bool isDead(const PythonStatement &Statement, ArrayRef<PythonStatement> Block,
              unsigned Depth) const;
  bool hasOwnLines(StringRef Text) const;

  /// Python itself allows no more levels of indentation.
  static constexpr unsigned MaxDepth = 100;
  const EditedText &In;
  Editor &Out;
};
} // namespace

static StringRef wholeText(const PythonStatement &Statement) {
  return span(Statement.text(), Statement.block().end()[-1].text());
}

/// Whether \p Statement of \p Block has no effect. An `if` or `for` has none if
/// its block and the arms after it have none.
bool BlockTidier::isDead(const PythonStatement &Statement,
                         ArrayRef<PythonStatement> Block,
                         unsigned Depth) const {
  if (!In.wasEdited(wholeText(Statement)))
    return false;
  if (!Statement.BlockSize)
    return addsNothing(Statement) || Statement.text() == "pass";
  const PythonStatement *Next = Statement.block().end();
  if (!llvm::is_contained({"if", "elif", "else", "for"},
                          Statement.Tokens[0].Text) ||
      Depth > MaxDepth ||
      (Next != Block.end() &&
       (Next->Tokens[0].is("else") || Next->Tokens[0].is("elif") ||
        Next->Tokens[0].is("finally"))))
    return false;
  for (const PythonStatement *Inner = Statement.block().begin();
       Inner != Statement.block().end(); Inner = Inner->block().end())
    if (!isDead(*Inner, Statement.block(), Depth + 1))
      return false;
  return true;
}

/// Whether \p Text shares its lines with nothing but a comment.
bool BlockTidier::hasOwnLines(StringRef Text) const {
  StringRef Before = slice(In.text().begin(), Text.begin()).rtrim(" \t");
  return (Before.empty() || Before.ends_with("\n")) &&
         !slice(Text.end(), In.text().end()).ltrim(" \t").starts_with(";");
}

void BlockTidier::tidy(ArrayRef<PythonStatement> Block, bool NeedsOne,
                       unsigned Depth) {
  SmallVector<StringRef> Dead;
  for (const PythonStatement *Statement = Block.begin();
       Statement != Block.end(); Statement = Statement->block().end()) {
    if (isDead(*Statement, Block, Depth)) {
      Dead.push_back(wholeText(*Statement));
      continue;
    }
    NeedsOne = false;
    if (!In.wasEdited(wholeText(*Statement)))
      continue;
    tidyBrackets(*Statement, In, Out);
    if (Depth < MaxDepth)
      tidy(Statement->block(), /*NeedsOne=*/true, Depth + 1);
  }
  for (StringRef Text : Dead) {
    if (!std::exchange(NeedsOne, false) && hasOwnLines(Text))
      Out.removeStatement(Text);
    else if (Text != "pass")
      Out.edit(replace(Text, "pass"));
  }
}

void tidyPython(const EditedText &In, Editor &Out) {
  PythonFile File(In.text());
  BlockTidier(In, Out).tidy(File.statements(), /*NeedsOne=*/false, 0);
}

} // namespace hipify
