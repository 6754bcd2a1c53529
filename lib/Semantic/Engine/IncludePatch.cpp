//===- IncludePatch.cpp - Adds an #include to a repaired file -------------===//

#include "Engine/IncludePatch.h"
#include "hipify/Core/Support.h"
#include "llvm/Support/Error.h"

namespace hipify {

/// After the last unconditional include that precedes the code and \p Limit,
/// else after the guard, else after the opening comment.
static const char *includePlace(const ParsedFile &File, const char *Limit) {
  if (!File.code().empty())
    Limit = std::min(Limit, File.code().front().text().begin());
  ArrayRef<Directive> Lines = File.directives().take_while(
      [&](const Directive &Line) { return Line.Text.end() <= Limit; });
  const Arm *Guard = File.includeGuard();
  for (const Directive &Line : llvm::reverse(Lines))
    if (Line.Parent == Guard && (Line.What == Directive::Kind::Include ||
                                 (Guard && &Line == Guard->Head + 1) ||
                                 (Line.What == Directive::Kind::Pragma &&
                                  spell(Line.Operands) == "once")))
      return Line.Text.end();
  if (!File.directives().empty())
    Limit = std::min(Limit, File.directives().front().Text.begin());
  return Limit;
}

Patch includeAhead(const ParsedFile &File, const char *Before,
                   StringRef Lines) {
  const char *At = includePlace(File, Before);
  return insertAfter(StringRef(At, 0),
                     withLineEnds(Lines, lineEndAt(File.text(), At)));
}

std::optional<Patch> includeSupport(const Workspace &Project, unsigned File,
                                    StringRef Name, size_t Before) {
  StringRef Text = Project.text(File);
  StringRef Folder = Project.files()[File].SupportFolder;
  std::optional<ParsedFile> Parsed =
      llvm::expectedToOptional(ParsedFile::parse(Text));
  std::string Path = (Folder + Name).str();
  if (!Parsed || llvm::any_of(Parsed->directives(), [&](const Directive &Line) {
        return Line.Text.begin() < Text.begin() + Before &&
               (Line.What == Directive::Kind::Include
                    ? Line.includedPath() == Path
                    : Line.macroName() == supportGuard(Name));
      }))
    return std::nullopt;

  std::string Lines =
      Folder.empty() ? pastedSupport(Name) : "#include \"" + Path + "\"\n";
  return includeAhead(*Parsed, Text.begin() + Before, Lines);
}

} // namespace hipify
