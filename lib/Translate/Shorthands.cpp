//===- Shorthands.cpp - The user's macros and aliases ---------------------===//

#include "Shorthands.h"
#include "Rules/Api/Pastes.h"
#include "Rules/Warps/Warps.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static void addVector(Shorthands &Short, StringRef Name, unsigned Length) {
  auto Entry = Short.Vectors.emplace(Name, Length).first;
  if (Entry->second != Length)
    Entry->second = 0;
}

void Shorthands::merge(const Shorthands &Other) {
  for (const auto &[Name, Length] : Other.Vectors)
    addVector(*this, Name, Length);
  Namespaces.insert(Other.Namespaces.begin(), Other.Namespaces.end());
  for (const auto &[Name, Overloads] : Other.Prototypes)
    Prototypes[Name].insert(Overloads.begin(), Overloads.end());
  Pastes.insert(Other.Pastes.begin(), Other.Pastes.end());
  for (NameSet Shorthands::*Set :
       {&Shorthands::Opened, &Shorthands::Lists, &Shorthands::Joins,
        &Shorthands::VectorHolders, &Shorthands::Scalars,
        &Shorthands::NativeWidths})
    (this->*Set).insert((Other.*Set).begin(), (Other.*Set).end());
}

unsigned vectorLength(const NameRow &Row) {
  if (Row.Kind != NameKind::Type)
    return 0;
  if (Row.Library == "complex" || Row.Cuda.ends_with("Complex"))
    return 2;
  char Last = Row.Cuda.back();
  return Row.Library == "device" && Last >= '1' && Last <= '4' &&
                 Row.Cuda != "dim3"
             ? Last - '0'
             : 0;
}

bool isScalarType(const Token &Word, const Shorthands &Short) {
  return Word.isOneOf("char", "short", "int", "long", "float", "double",
                      "unsigned", "signed", "uint", "uchar", "ushort", "ulong",
                      "size_t", "int32_t", "uint32_t", "int64_t", "uint64_t") ||
         Short.Scalars.count(Word.text());
}

static void addNamespaces(const ParsedFile &File, const Mapping &Tables,
                          Shorthands &Short) {
  for (const Token *Use : File.uses("namespace")) {
    bool IsAlias = Use[1].isIdentifier() && Use[2].is(tok::equal);
    if (!IsAlias && !Use[-1].is("using"))
      continue;
    const Token *Tok = Use + (IsAlias ? 3 : 1);
    std::string Path;
    for (Tok += Tok->is(tok::coloncolon);
         Tok->isOneOf(tok::raw_identifier, tok::coloncolon); ++Tok)
      Path += Tok->text();
    if (auto Alias = Short.Namespaces.find(Path);
        Alias != Short.Namespaces.end())
      Path = Alias->second;
    if (!Tables.name(Path))
      continue;
    if (!IsAlias)
      Short.Opened.insert(Path);
    else if (Use[1].text() != Path)
      Short.Namespaces.emplace(Use[1].text(), Path);
  }
}

static void addTypeAliases(const ParsedFile &File, const Mapping &Tables,
                           Shorthands &Short) {
  // Each new name, and the last word of its type.
  SmallVector<std::pair<const Token *, const Token *>, 8> Aliases;
  for (const Token *Use : File.uses("typedef")) {
    const Token *Last = Use;
    while (Last - Use < 8 && Last[1].isIdentifier())
      ++Last;
    if (Last - Use >= 2 && Last[1].is(tok::semi))
      Aliases.emplace_back(Last, Last - 1);
  }
  for (const Token *Use : File.uses("using"))
    if (Use[1].isIdentifier() && Use[2].is(tok::equal) &&
        Use[3].isIdentifier() && Use[4].is(tok::semi))
      Aliases.emplace_back(Use + 1, Use + 3);
  for (const Directive &Line : File.directives())
    if (TokenRange Body = Line.macroBody();
        Body.size() == 1 && Body[0].isIdentifier() && !Line.isFunctionLike())
      Aliases.emplace_back(Line.Operands.begin(), Body.begin());
  llvm::sort(Aliases, [](const auto &A, const auto &B) {
    return A.first->text().begin() < B.first->text().begin();
  });

  SmallVector<StringRef, 8> Others;
  for (auto [Name, Type] : Aliases) {
    std::optional<NameRow> Row = Tables.name(Type->text());
    if (Row && vectorLength(*Row))
      addVector(Short, Name->text(), vectorLength(*Row));
    else if (auto Alias = Short.Vectors.find(Type->text());
             Alias != Short.Vectors.end())
      addVector(Short, Name->text(), Alias->second);
    else if (isScalarType(*Type, Short))
      Short.Scalars.emplace(Name->text());
    else
      Others.push_back(Name->text());
  }
  for (auto &[Name, Length] : Short.Vectors)
    if (Short.Scalars.count(Name) ||
        llvm::is_contained(ArrayRef(Others).take_front(256), Name))
      Length = 0;
}

static void addVectorHolders(const ParsedFile &File, const Mapping &Tables,
                             Shorthands &Short) {
  for (const Token *Use : File.uses("struct")) {
    const Token *Brace = Use + 1;
    while (Brace - Use < 8 && Brace->isOneOf(tok::raw_identifier, tok::l_paren))
      Brace = Brace->nextSibling();
    if (!Brace->is(tok::l_brace) || !Brace->partner() ||
        !Brace[1].isIdentifier())
      continue;
    StringRef Type = Brace[1].text();
    std::optional<NameRow> Row = Tables.name(Type);
    if (!(Row && vectorLength(*Row)) && !Short.Vectors.count(Type) &&
        !Short.VectorHolders.count(Type))
      continue;
    // With a constructor or a default, `{0}` and `{}` may differ.
    bool IsPlain = true;
    for (const Token *Tok = Brace + 1; Tok < Brace->partner();
         Tok = Tok->nextSibling())
      IsPlain &= !Tok->isOneOf(tok::l_paren, tok::equal, tok::l_brace);
    const Token *Alias = Use[-1].is("typedef") ? Brace->nextSibling() : Use;
    for (const Token *Name : {Brace - 1, Alias})
      if (IsPlain && Name != Use && Name->isIdentifier())
        Short.VectorHolders.emplace(Name->text());
  }
}

/// Whether \p Define could stand for two to four parameters of a launch.
static bool expandsToList(const Directive &Define) {
  TokenRange Body = Define.macroBody();
  return Body.size() < 100 && splitArguments(Body).size() > 1;
}

/// Whether \p Define pastes its two parameters, or has one of \p Joins do so.
static bool isJoin(const Directive &Define, const NameSet &Joins) {
  TokenRange Names = Define.macroParameters(), Body = Define.macroBody();
  if (Names.size() != 3)
    return false;
  if (Body.size() == 6 && Joins.count(Body[0].text()))
    Body = Body.slice(2, 3);
  else if (Body.size() != 3 || !Body[1].is(tok::hashhash))
    return false;
  return Body[0].is(Names[0].text()) && Body[2].is(Names[2].text());
}

Shorthands findShorthands(const ParsedFile &File, const Mapping &Tables) {
  Shorthands Short;
  addNamespaces(File, Tables, Short);
  addTypeAliases(File, Tables, Short);
  addVectorHolders(File, Tables, Short);
  addDevicePrototypes(File, Short);
  Short.NativeWidths = nativeWidthNames(File, Tables);
  // A join that leaves the work to another may stand before it.
  for (int Round = 0; Round < 2; ++Round)
    for (const Directive &Line : File.directives())
      if (isJoin(Line, Short.Joins))
        Short.Joins.emplace(Line.macroName());
  for (const Directive &Line : File.directives()) {
    if (Line.What != Directive::Kind::Define)
      continue;
    if (expandsToList(Line))
      Short.Lists.emplace(Line.macroName());
    if (std::optional<PasteMacro> Paste = pasteMacro(Line, Short.Joins, Tables))
      Short.Pastes.emplace(Line.macroName(), *Paste);
  }
  return Short;
}

} // namespace hipify
