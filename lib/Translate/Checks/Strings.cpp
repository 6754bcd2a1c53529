//===- Strings.cpp - Strings that name NVIDIA's binaries or tools ---------===//

#include "Rules.h"
#include "hipify/Findings/hazards.h"
#include "hipify/Mapping/RuleTables.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

namespace {

/// The text of a string, and the file or program that it may name.
class StringText {
public:
  /// \p IsRun says that the string goes straight to a shell.
  StringText(StringRef Text, bool IsRun)
      : IsRun(IsRun), Text(Text), Program(baseName(Text.split(' ').first)),
        File(Text.contains(' ') ? StringRef() : Text), Library(baseName(File)) {
    Program.consume_back(".exe");
    Library.consume_front("lib");
  }

  bool matches(const StringPattern &Pattern) const {
    // StringRef::find would build a table for each search.
    if (Pattern.Match == StringPattern::Kind::Anywhere)
      return std::string_view(Text).find(Pattern.Text) !=
             std::string_view::npos;
    if (Pattern.Match == StringPattern::Kind::Suffix)
      return File.size() > Pattern.Text.size() && File.ends_with(Pattern.Text);
    if (Pattern.Match == StringPattern::Kind::Command)
      return Program == Pattern.Text && readsLikeCommand();
    StringRef Rest = Library;
    return Rest.consume_front(Pattern.Text) && !Rest.empty() &&
           !llvm::isLower(Rest.front()) && Rest.front() != '_' &&
           (Rest.contains(".so") || Rest.ends_with(".dll") ||
            Rest.ends_with(".dylib"));
  }

private:
  /// `nvcc -O2 a.cu` does, and `nvcc version` does not.
  bool readsLikeCommand() const {
    StringRef Rest = Text.split(' ').second.trim();
    return IsRun || Rest.empty() ||
           Rest.find_first_of("-%$/{") != StringRef::npos ||
           Rest.drop_back().contains('.');
  }

  static StringRef baseName(StringRef Path) {
    return Path.drop_front(std::max(Path.rfind('/') + 1, Path.rfind('\\') + 1));
  }

  bool IsRun;
  StringRef Text, Program, File, Library;
};

} // namespace

/// Whether \p Literal is only shown to a person.
static bool isMessage(const ParsedFile &File, const Token *Literal) {
  const Token *Open = File.enclosing(Literal);
  return Literal[-1].is(tok::lessless) ||
         (Open &&
          Open[-1].isOneOf("printf", "fprintf", "puts", "fputs", "perror"));
}

static void checkString(const RuleContext &In, const Token *Literal,
                        Changes &Out) {
  StringRef Text = stringContents(*Literal);
  const Token *Open =
      Literal[-1].is(tok::comma) ? In.File.enclosing(Literal) : nullptr;
  if (Open && Open[-1].isOneOf("dlsym", "GetProcAddress")) {
    std::optional<NameRow> Row = In.Tables.name(Text);
    if (Row && Row->Hip != Text)
      Out.report(finding::NvidiaInString, Literal->text(),
                 "'" + Text + "' is looked up by name; " +
                     (Row->Hip.empty() ? Twine("HIP has no counterpart")
                                       : "in HIP it is '" + Row->Hip + "'"),
                 Text);
    return;
  }
  StringText Contents(Text,
                      Literal[-1].is(tok::l_paren) &&
                          Literal[-2].isOneOf("system", "popen", "_popen"));
  for (const StringPattern &Pattern : stringPatterns())
    if (Contents.matches(Pattern) &&
        (Pattern.Match == StringPattern::Kind::Anywhere ||
         !isMessage(In.File, Literal))) {
      Out.report(Pattern.Finding, Literal->text(), Pattern.Message,
                 Pattern.Text);
      return;
    }
}

void reportStrings(const RuleContext &In, Changes &Out) {
  for (const Token *Literal : In.File.strings())
    checkString(In, Literal, Out);
  for (const Directive &Line : In.File.directives())
    for (const Token &Tok : Line.macroBody())
      if (Tok.isString())
        checkString(In, &Tok, Out);
}

} // namespace hipify
