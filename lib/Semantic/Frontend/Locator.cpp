//===- Locator.cpp - From Clang's locations to the project's text ---------===//

#include "Frontend/Locator.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace hipify {

using clang::SourceLocation;

bool Locator::isForeign(SourceLocation Loc) const {
  return Loc.isInvalid() || Sources.isInSystemHeader(Loc);
}

std::optional<Place> Locator::spelled(SourceLocation Loc) const {
  if (Loc.isInvalid())
    return std::nullopt;
  auto [Id, Offset] = Sources.getDecomposedSpellingLoc(Loc);
  if (clang::OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(Id))
    if (std::optional<unsigned> File = Project.find(Entry->getUniqueID()))
      return Place{*File, Offset};
  return std::nullopt;
}

std::optional<Place> Locator::written(SourceLocation Loc) const {
  while (Loc.isMacroID() && !spelled(Loc))
    Loc = Sources.getImmediateMacroCallerLoc(Loc);
  return spelled(Loc);
}

std::optional<Place> Locator::includer(SourceLocation Loc) const {
  while (Loc.isValid() && !spelled(Loc))
    Loc = Sources.getIncludeLoc(Sources.getFileID(Sources.getFileLoc(Loc)));
  return spelled(Loc);
}

unsigned Locator::tokenLength(SourceLocation Loc) const {
  return clang::Lexer::MeasureTokenLength(Sources.getSpellingLoc(Loc), Sources,
                                          Lang);
}

StringRef Locator::between(SourceLocation First, SourceLocation Last) const {
  std::optional<Place> Begin = spelled(First), End = spelled(Last);
  if (!Begin || !End || Begin->File != End->File || Begin->Offset > End->Offset)
    return {};
  return Project.text(Begin->File)
      .slice(Begin->Offset, End->Offset + tokenLength(Last));
}

StringRef Locator::text(clang::SourceRange Range) const {
  if (Range.isInvalid())
    return {};
  // Each end climbs out of the expansions at whose edge it lies, to where both
  // lie in one stretch of text.
  SmallVector<SourceLocation> Firsts{Range.getBegin()}, Lasts{Range.getEnd()};
  SourceLocation Outer;
  while (Firsts.back().isMacroID() &&
         Sources.isAtStartOfImmediateMacroExpansion(Firsts.back(), &Outer))
    Firsts.push_back(Outer);
  while (Lasts.back().isMacroID() &&
         Sources.isAtEndOfImmediateMacroExpansion(
             Lasts.back().getLocWithOffset(tokenLength(Lasts.back())), &Outer))
    Lasts.push_back(Outer);

  // An argument is mended where it is passed, and not in the macro.
  auto Argument = [&](SourceLocation First, SourceLocation Last) {
    SourceLocation A, B;
    if (!Sources.isMacroArgExpansion(First, &A) ||
        !Sources.isMacroArgExpansion(Last, &B) || A != B)
      return StringRef();
    return text({Sources.getImmediateSpellingLoc(First),
                 Sources.getImmediateSpellingLoc(Last)});
  };
  if (Firsts.back().isFileID() && Lasts.back().isFileID())
    return between(Firsts.back(), Lasts.back());
  for (SourceLocation First : Firsts)
    for (SourceLocation Last : Lasts)
      if (StringRef Text = Argument(First, Last); Text.data())
        return Text;
  for (SourceLocation First : llvm::reverse(Firsts))
    for (SourceLocation Last : Lasts)
      if (Sources.isMacroBodyExpansion(First) &&
          Sources.getFileID(First) == Sources.getFileID(Last))
        if (StringRef Text = between(First, Last); Text.data())
          return Text;
  return {};
}

std::optional<Place> Locator::place(StringRef Slice) const {
  for (unsigned File = 0; File < Project.files().size(); ++File) {
    StringRef Text = Project.text(File);
    if (Text.begin() <= Slice.begin() && Slice.end() <= Text.end())
      return Place{File, size_t(Slice.begin() - Text.begin())};
  }
  return std::nullopt;
}

std::vector<unsigned> Locator::filesRead() const {
  std::vector<unsigned> Files;
  for (const auto &Entry :
       llvm::make_range(Sources.fileinfo_begin(), Sources.fileinfo_end()))
    if (std::optional<unsigned> File = Project.find(Entry.first.getUniqueID()))
      Files.push_back(*File);
  llvm::sort(Files);
  return Files;
}

} // namespace hipify
