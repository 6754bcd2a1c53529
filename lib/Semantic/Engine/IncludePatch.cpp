//===- IncludePatch.cpp - Adds an #include to a repaired file -------------===//

#include "Engine/IncludePatch.h"
#include "hipify/Core/Support.h"
#include "hipify/Syntax/Prologue.h"
#include "llvm/Support/Error.h"

namespace hipify {

Patch includeAhead(const ParsedFile &File, const char *Before,
                   StringRef Lines) {
  const char *At =
      placeInPrologue(File, File.includeGuard(), Before,
                      [](const Directive &) { return IncludeOrder::After; });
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
