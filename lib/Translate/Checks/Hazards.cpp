//===- Hazards.cpp - What is tied to NVIDIA's GPUs, binaries or tools -----===//

#include "Rules.h"
#include "hipify/Core/Data.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {

static void reportDeviceLaunches(const Source &In, Changes &Out) {
  auto Check = [&](const Token *At) {
    if (In.Device.around(At))
      Out.report("device-launch", At->text(),
                 "HIP cannot launch a kernel from device code");
  };
  llvm::SetVector<StringRef> Macros;
  auto CheckOrFollow = [&](const Token *At) {
    if (!At->inDirective())
      Check(At);
    else if (const Directive *Line = In.File.directiveAt(At->text());
             Line->What == Directive::Kind::Define)
      Macros.insert(Line->macroName());
  };
  for (const Launch &L : In.Launches)
    if (L.Arguments || L.OpenChevrons.front().inDirective())
      CheckOrFollow(L.OpenChevrons.begin());
  // The list grows on the way.
  for (size_t Done = 0; Done < Macros.size();)
    llvm::for_each(In.File.uses(Macros[Done++]), CheckOrFollow);
}

/// The tables have no row for `surface`, which is a common word.
static void reportSurfaceReferences(const Source &In, Changes &Out) {
  for (const Token *Use : In.File.uses("surface"))
    if (Use[1].is(tok::less) && Use[2].is("void") && Use[3].is(tok::comma) &&
        !isQualified(Use))
      Out.report("unsupported-name", Use->text(),
                 "'surface' has no HIP counterpart: use a surface object from "
                 "hipCreateSurfaceObject",
                 "surface");
}

namespace {

/// A row of data/rules/strings.tsv.
struct StringSign {
  enum Kind { Suffix, Command, Library, Anywhere };

  StringRef Text;
  Kind Match;
  StringRef Finding, Advice;
};

} // namespace

static ArrayRef<StringSign> stringSigns() {
  static const std::vector<StringSign> Signs = [] {
    std::vector<StringSign> Result;
    for (const TableRow &Row : tableRows(dataFile("rules/strings.tsv")))
      Result.push_back({Row[0],
                        llvm::StringSwitch<StringSign::Kind>(Row[1])
                            .Case("suffix", StringSign::Suffix)
                            .Case("command", StringSign::Command)
                            .Case("library", StringSign::Library)
                            .Case("text", StringSign::Anywhere),
                        Row[2], Row[3]});
    return Result;
  }();
  return Signs;
}

namespace {

/// The text of a string, and the file or program that it may name.
class Mention {
public:
  explicit Mention(StringRef Text)
      : Text(Text), Program(baseName(Text.split(' ').first)),
        File(Text.contains(' ') ? StringRef() : Text), Library(baseName(File)) {
    Program.consume_back(".exe");
    Library.consume_front("lib");
  }

  bool shows(const StringSign &Sign) const {
    // StringRef::find would build a table for each search.
    if (Sign.Match == StringSign::Anywhere)
      return std::string_view(Text).find(Sign.Text) != std::string_view::npos;
    if (Sign.Match == StringSign::Suffix)
      return File.size() > Sign.Text.size() && File.ends_with(Sign.Text);
    if (Sign.Match == StringSign::Command)
      return Program == Sign.Text;
    StringRef Rest = Library;
    return Rest.consume_front(Sign.Text) && !Rest.empty() &&
           !llvm::isLower(Rest.front()) && Rest.front() != '_' &&
           (Rest.contains(".so") || Rest.ends_with(".dll") ||
            Rest.ends_with(".dylib"));
  }

private:
  static StringRef baseName(StringRef Path) {
    return Path.drop_front(Path.find_last_of("/\\") + 1);
  }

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

static void checkString(const Source &In, const Token *Literal, Changes &Out) {
  StringRef Text = stringContents(*Literal);
  const Token *Open =
      Literal[-1].is(tok::comma) ? In.File.enclosing(Literal) : nullptr;
  if (Open && Open[-1].isOneOf("dlsym", "GetProcAddress")) {
    std::optional<NameRow> Row = In.Tables.name(Text);
    if (Row && Row->Hip != Text)
      Out.report("nvidia-in-string", Literal->text(),
                 "'" + Text + "' is looked up by name; " +
                     (Row->Hip.empty() ? Twine("HIP has no counterpart")
                                       : "in HIP it is '" + Row->Hip + "'"),
                 Text);
    return;
  }
  Mention Said(Text);
  for (const StringSign &Sign : stringSigns())
    if (Said.shows(Sign) &&
        (Sign.Match == StringSign::Anywhere || !isMessage(In.File, Literal))) {
      Out.report(Sign.Finding, Literal->text(), Sign.Advice, Sign.Text);
      return;
    }
}

static void reportStrings(const Source &In, Changes &Out) {
  for (const Token *Literal : In.File.strings())
    checkString(In, Literal, Out);
  for (const Directive &Line : In.File.directives())
    for (const Token &Tok : Line.macroBody())
      if (Tok.isString())
        checkString(In, &Tok, Out);
}

void reportHazards(const Source &In, Changes &Out) {
  reportDeviceLaunches(In, Out);
  reportSurfaceReferences(In, Out);
  reportStrings(In, Out);
}

} // namespace hipify
