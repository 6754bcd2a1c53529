//===- ExecutionSpaces.cpp - Definitions that leave out __device__ --------===//
//
// nvcc lets a definition take its execution space from the prototype. For Clang
// it is another function. The two are paired only if they spell the owner, the
// name and the parameters' types alike; --repair finds the rest.
//
//===----------------------------------------------------------------------===//

#include "FileDeclarations.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Functions.h"

namespace hipify {

/// The `(` of the parameters of the function whose name starts at \p Name.
static const Token *parametersOf(const Token *Name) {
  const Token *Open = Name + 1;
  if (Name->is("operator") && !Open->isEnd())
    Open = Open->nextSibling();
  return Open->is(tok::l_paren) && Open->partner() ? Open : nullptr;
}

/// `name(types)`, with the names and defaults of the parameters left out.
static std::string signatureOf(const Token *Name, const Token *Open) {
  std::string Text;
  for (const Token &Tok : TokenRange(Name, Open + 1))
    Text += Tok.text();
  for (TokenRange Parameter : parameterTypes(Open)) {
    for (const Token &Tok : Parameter)
      Text += (Tok.text() + " ").str();
    Text += ',';
  }
  return Text + (Open->nextSibling()->is("const") ? ")const" : ")");
}

/// The class or namespace that the function \p Name belongs to, if any.
static StringRef classOrNamespaceOf(const ParsedFile &File, const Token *Name) {
  const Token *Before = Name - 1 - Name[-1].is(tok::tilde);
  if (Before->is(tok::coloncolon)) {
    const Token *Less =
        closedAngles(Before[-1]) ? templateArgumentsBegin(Before - 1) : nullptr;
    return (Less ? Less : Before)[-1].text();
  }
  const Token *Brace = File.enclosing(Name);
  return Brace ? ownerName(File, Brace) : StringRef();
}

static std::string keyOf(const ParsedFile &File, const Token *Name,
                         const Token *Open) {
  return (classOrNamespaceOf(File, Name) +
          (Name[-1].is(tok::tilde) ? "::~" : "::") + signatureOf(Name, Open))
      .str();
}

ByName<DevicePrototypes> devicePrototypes(const ParsedFile &File) {
  ByName<DevicePrototypes> Found;
  constexpr ptrdiff_t Reach = 16;
  for (const Token *Use : File.uses("__device__")) {
    const Token *Name = Use;
    while (Name - Use < Reach &&
           !Name->isOneOf(tok::eof, tok::semi, tok::equal) &&
           !Name->isBracket() && !(Name->isIdentifier() && parametersOf(Name)))
      ++Name;
    const Token *Open = Name->isIdentifier() ? parametersOf(Name) : nullptr;
    if (!Open || Use->inDirective() ||
        !Open->nextSibling()[Open->nextSibling()->is("const")].is(tok::semi))
      continue;
    bool IsHostToo =
        llvm::any_of(TokenRange(statementBegin(Use), Name),
                     [](const Token &T) { return T.is("__host__"); });
    Found[Name->text().str()].IsHostToo.emplace(keyOf(File, Name, Open),
                                                IsHostToo);
  }
  return Found;
}

/// Where the specifiers of the definition of \p Name go; null if it has some,
/// or a macro that may stand for them.
static const Token *placeForSpecifiers(const ParsedFile &File,
                                       const Token *Name) {
  const Token *Begin = skipTemplateHeaders(declarationBegin(File, Name));
  unsigned Words = 0;
  for (const Token *Tok = Begin; Tok < Name; ++Tok) {
    if (Tok->isOneOf("__device__", "__host__", "__global__", "extern",
                     "friend") ||
        Tok->isBracket())
      return nullptr;
    if (const Token *Greater = templateArgumentsEnd(Tok))
      Tok = Greater;
    else if (Tok->is(tok::coloncolon))
      Words -= Words > 0;
    else
      Words += Tok->isIdentifier() &&
               !Tok->isOneOf("inline", "static", "const", "constexpr",
                             "unsigned", "typename", "struct");
  }
  // One word is the result's type, which a constructor lacks.
  bool IsConstructor =
      Name[-1].is(tok::tilde) ||
      llvm::any_of(TokenRange(Begin, Name),
                   [&](const Token &T) { return T.is(Name->text()); });
  return Begin <= Name && Words <= !IsConstructor ? Begin : nullptr;
}

static void completeDefinitions(const RuleContext &In, StringRef Word,
                                const DevicePrototypes &Overloads,
                                Changes &Out) {
  for (const Token *Name : In.File.uses(Word)) {
    const Token *Open = Name->inDirective() ? nullptr : parametersOf(Name);
    const Token *Scope = Open ? In.File.enclosing(Name) : nullptr;
    if (!Open ||
        (Scope && (!Scope->is(tok::l_brace) ||
                   scopeKind(In.File, Scope) > ScopeKind::Namespace)) ||
        !functionBody(Open))
      continue;
    auto Prototype = Overloads.IsHostToo.find(keyOf(In.File, Name, Open));
    const Token *Place = Prototype == Overloads.IsHostToo.end()
                             ? nullptr
                             : placeForSpecifiers(In.File, Name);
    if (Place && Out.edit(insertBefore(
                     Place->text(), Prototype->second ? "__host__ __device__ "
                                                      : "__device__ ")))
      Out.needHeader(RuntimeHeader, Place->text());
  }
}

void completeExecutionSpaces(const RuleContext &In, Changes &Out) {
  // The visible prototypes whose name this file has. A header may have far more
  // prototypes than the file has names, or far fewer.
  ByName<DevicePrototypes> Relevant;
  auto Add = [&](const auto &Entry) {
    Relevant[Entry.first].IsHostToo.insert(Entry.second.IsHostToo.begin(),
                                           Entry.second.IsHostToo.end());
  };
  for (const FileDeclarations *File : In.Context.Visible.Files) {
    const ByName<DevicePrototypes> &All = File->of<DevicePrototypes>();
    if (All.size() <= In.File.symbols().size())
      llvm::for_each(All, Add);
    else
      for (const Symbol &Name : In.File.symbols())
        if (auto Entry = All.find(Name.Name); Entry != All.end())
          Add(*Entry);
  }
  for (const auto &[Word, Overloads] : Relevant)
    completeDefinitions(In, Word, Overloads, Out);
}

} // namespace hipify
