//===- FileDeclarations.cpp - Finds what a file declares for others -------===//

#include "FileDeclarations.h"
#include "Rules/Api/Pastes.h"
#include "Rules/Warps/WarpWidth.h"

namespace hipify {

static void addNamespaces(const ParsedFile &File, const Mapping &Tables,
                          FileDeclarations &Out) {
  ByName<NamespaceAlias> &Aliases = Out.of<NamespaceAlias>();
  for (const Token *Use : File.uses("namespace")) {
    bool IsAlias = Use[1].isIdentifier() && Use[2].is(tok::equal);
    if (!IsAlias && !Use[-1].is("using"))
      continue;
    const Token *Tok = Use + (IsAlias ? 3 : 1);
    std::string Path;
    for (Tok += Tok->is(tok::coloncolon);
         Tok->isOneOf(tok::raw_identifier, tok::coloncolon); ++Tok)
      Path += Tok->text();
    if (auto Alias = Aliases.find(Path); Alias != Aliases.end())
      Path = Alias->second.Target;
    if (!Tables.name(Path))
      continue;
    if (!IsAlias)
      Out.of<OpenedNamespace>().try_emplace(Path);
    else if (Use[1].text() != Path)
      Aliases.emplace(Use[1].text(), NamespaceAlias{Path});
  }
}

/// Whether \p Define pastes its two parameters, or has one of \p Joins do so.
static bool isJoin(const Directive &Define, const ByName<JoinMacro> &Joins) {
  TokenRange Names = Define.macroParameters(), Body = Define.macroBody();
  if (Names.size() != 3)
    return false;
  if (Body.size() == 6 && Joins.count(Body[0].text()))
    Body = Body.slice(2, 3);
  else if (Body.size() != 3 || !Body[1].is(tok::hashhash))
    return false;
  return Body[0].is(Names[0].text()) && Body[2].is(Names[2].text());
}

static void addPastingMacros(const ParsedFile &File, const Mapping &Tables,
                             FileDeclarations &Out) {
  ByName<JoinMacro> &Joins = Out.of<JoinMacro>();
  // `#define CAT(a, b) CAT_(a, b)` may stand before the CAT_ that pastes.
  for (int Round = 0; Round < 2; ++Round)
    for (const Directive &Line : File.directives())
      if (isJoin(Line, Joins))
        Joins.try_emplace(Line.macroName().str());
  for (const Directive &Line : File.directives())
    if (std::optional<PasteMacro> Paste = pasteMacro(Line, Joins, Tables))
      Out.of<PasteMacro>().emplace(Line.macroName(), *Paste);
}

FileDeclarations findDeclarations(const Resolver &Names, const Mapping &Tables,
                                  ExportLevel Level,
                                  const OwnNames &TableNames) {
  const ParsedFile &File = Names.file();
  FileDeclarations Out;
  Out.Names = exportNames(
      Names, Level,
      llvm::to_vector_of<StringRef>(llvm::make_first_range(TableNames)));
  addNamespaces(File, Tables, Out);
  addPastingMacros(File, Tables, Out);
  Out.of<DevicePrototypes>() = devicePrototypes(File);
  Out.of<WidthConstant>() = widthConstants(Names, Tables);
  return Out;
}

} // namespace hipify
