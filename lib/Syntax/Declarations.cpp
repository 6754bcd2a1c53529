//===- Declarations.cpp - Scopes and what a file declares -----------------===//

#include "hipify/Syntax/Declarations.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool isClassKey(const Token &Tok) {
  return Tok.isOneOf("struct", "class", "union");
}

/// Whether the parentheses after \p Tok hold no parameters.
static bool isAttributeName(const Token &Tok) {
  return Tok.isOneOf("__attribute__", "__declspec", "alignas", "__align__",
                     "__launch_bounds__", "__cluster_dims__", "__maxnreg__",
                     "decltype", "noexcept", "throw", "requires");
}

static bool isBuiltinType(const Token &Tok) {
  return Tok.isOneOf("void", "bool", "char", "short", "int", "long", "float",
                     "double", "signed", "unsigned", "auto") ||
         (Tok.isIdentifier() && Tok.text().ends_with("_t"));
}

static bool isQualifier(const Token &Tok) {
  return Tok.isOneOf("const", "volatile", "restrict", "__restrict",
                     "__restrict__");
}

/// A word of a declaration that does not name the type.
static bool isSpecifier(const Token &Tok) {
  return isClassKey(Tok) ||
         Tok.isOneOf("const", "volatile", "static", "extern", "inline", "enum",
                     "constexpr", "typedef", "typename", "mutable", "friend",
                     "virtual", "explicit", "register", "thread_local", "using",
                     "namespace", "operator", "template", "restrict", "public",
                     "private", "protected", "__restrict", "__restrict__",
                     "__host__", "__device__", "__global__", "__shared__",
                     "__constant__", "__managed__", "__forceinline__");
}

ScopeKind scopeKind(const ParsedFile &File, const Token *Brace) {
  const Token *Before = Brace - 1;
  if (Before->isOneOf(tok::equal, tok::comma, tok::l_paren, "return"))
    return ScopeKind::Initializer;
  if (Before->isString() || Before->is("namespace"))
    return ScopeKind::File;

  std::optional<ScopeKind> Keyed;
  for (const Token *Tok = statementBegin(Brace); Tok < Brace;
       Tok = Tok->nextSibling()) {
    if (Tok->is("template") && templateArgumentsEnd(Tok + 1))
      Tok = templateArgumentsEnd(Tok + 1);
    else if (Tok->is("namespace"))
      return ScopeKind::Namespace;
    else if (Tok->is("enum"))
      Keyed = ScopeKind::Enum;
    else if (isClassKey(*Tok) && Keyed != ScopeKind::Enum)
      Keyed = ScopeKind::Class;
    // A macro for an attribute stands right after the key.
    else if (Tok->is(tok::l_paren) && !isAttributeName(Tok[-1]) &&
             !(Tok[-1].isIdentifier() && isClassKey(Tok[-2])))
      Keyed.reset();
  }
  if (Keyed)
    return *Keyed;
  if (Before->is(tok::l_brace)) {
    // One level up is enough to tell `= {{` from a block in a block.
    const Token *Outer = File.enclosing(Brace);
    return Outer && Outer[-1].is(tok::equal) ? ScopeKind::Initializer
                                             : ScopeKind::Block;
  }
  return ScopeKind::Block;
}

StringRef ownerName(const ParsedFile &File, const Token *Brace) {
  bool IsBody = scopeKind(File, Brace) == ScopeKind::Block;
  StringRef Name;
  for (const Token *Tok = statementBegin(Brace); Tok < Brace;
       Tok = Tok->nextSibling()) {
    if (const Token *Greater = templateArgumentsEnd(Tok))
      Tok = Greater;
    else if (IsBody && Tok->is(tok::l_paren) && !isAttributeName(Tok[-1]))
      return Name;
    else if (Tok->is(tok::colon) && !IsBody &&
             !Tok[-1].isOneOf("public", "private", "protected"))
      break;
    else if (Tok->isIdentifier() && !Tok->is("final") &&
             (!IsBody || Tok[1].isOneOf(tok::coloncolon, tok::less)))
      Name = Tok->text();
  }
  return IsBody ? StringRef() : Name;
}

const Token *functionBody(const Token *Open) {
  bool InInitializers = false;
  unsigned Steps = 0;
  for (const Token *Tok = Open->nextSibling(); ++Steps < 200;
       Tok = Tok->nextSibling()) {
    InInitializers |= Tok->is(tok::colon);
    if (Tok->is(tok::l_brace) &&
        !(InInitializers && (Tok[-1].isIdentifier() || closedAngles(Tok[-1]))))
      return Tok->partner() ? Tok : nullptr;
    if (Tok->isOneOf(tok::eof, tok::semi, tok::equal) || Tok->closes())
      break;
  }
  return nullptr;
}

/// Whether the tokens before \p Name are a type, as far as tokens can tell.
static bool followsType(const ParsedFile &File, const Token *Name) {
  const Token *Tok = Name - 1;
  bool IsPlain = true;
  for (; isSpecifier(*Tok) || Tok->isOneOf(tok::star, tok::amp, tok::ampamp);
       --Tok) {
    if ((Tok->isIdentifier() && !isQualifier(*Tok)) || Name - Tok > 32)
      return false;
    IsPlain &= Tok->isIdentifier();
  }
  if (isBuiltinType(*Tok))
    return true;
  if (Tok->is(tok::r_paren))
    return Tok->previousSibling()->is("decltype");
  if (closedAngles(*Tok)) {
    const Token *Less = templateArgumentsBegin(Tok);
    if (!Less || Less[-1].is("template"))
      return false;
    Tok = Less - 1;
    IsPlain = false;
  }
  if (!Tok->isIdentifier() || isExpressionKeyword(*Tok))
    return false;
  if (IsPlain)
    return true;

  // `a * b`, `a & b` and `a < b > c` declare only at the start of a statement,
  // after a specifier, or among a function definition's parameters.
  while (Tok[-1].is(tok::coloncolon) && Tok[-2].isIdentifier())
    Tok -= 2;
  if (isSpecifier(Tok[-1]) ||
      Tok[-1].isOneOf(tok::eof, tok::semi, tok::r_brace) ||
      (Tok[-1].is(tok::colon) &&
       Tok[-2].isOneOf("public", "private", "protected")))
    return true;
  const Token *Open = File.enclosing(Name);
  if (Tok[-1].is(tok::l_brace))
    return Name[1].isOneOf(tok::semi, tok::equal) ||
           (Name[1].is(tok::comma) && Tok[-1].partner() &&
            Tok[-1].partner()[-1].is(tok::semi)) ||
           scopeKind(File, Tok - 1) < ScopeKind::Enum;
  return Tok[-1].isOneOf(tok::l_paren, tok::comma) && Open &&
         Open->is(tok::l_paren) && Open[-1].isIdentifier() &&
         Open[-2].isIdentifier() && !isExpressionKeyword(Open[-2]) &&
         functionBody(Open) && !Open[-1].isOneOf("constexpr", "if", "while");
}

/// The second of `int a = 0, b;` or of `Point *a, *b;`.
static bool continuesDeclaration(const ParsedFile &File, const Token *Name) {
  if (!Name[1].isOneOf(tok::semi, tok::equal, tok::comma, tok::l_square,
                       tok::l_brace))
    return false;
  const Token *Comma = Name - 1;
  while (Name - Comma < 8 &&
         (Comma->isOneOf(tok::star, tok::amp) || isQualifier(*Comma)))
    --Comma;
  if (!Comma->is(tok::comma))
    return false;
  if (const Token *Open = File.enclosing(Name); Open && !Open->is(tok::l_brace))
    return false;
  const Token *First = nullptr, *Tok = statementBegin(Comma);
  for (; Tok <= Comma; Tok = Tok->nextSibling()) {
    if (const Token *Greater = templateArgumentsEnd(Tok);
        Greater && Greater < Comma)
      Tok = Greater;
    else if (Tok->isOneOf(tok::less, "template"))
      return false;
    else if (!First && Tok->isOneOf(tok::comma, tok::equal, tok::l_square))
      First = Tok - 1;
  }
  return First && First->isIdentifier() && followsType(File, First);
}

static std::optional<Declaration::Kind> declaredKind(const ParsedFile &File,
                                                     const Token *Name) {
  using Kind = Declaration::Kind;
  const Token &Before = Name[-1], &After = Name[1];
  if (isClassKey(Before) || Before.is("enum")) {
    if (After.isOneOf(tok::l_brace, tok::colon, "final"))
      return Kind::Type;
    return std::nullopt;
  }
  if (Before.is("using") && After.is(tok::equal))
    return Kind::Type;
  if (continuesDeclaration(File, Name))
    return Kind::Variable;
  if (Before.isOneOf(tok::l_brace, tok::comma)) {
    if (!After.isOneOf(tok::comma, tok::equal, tok::r_brace, tok::semi))
      return std::nullopt;
    const Token *Open = File.enclosing(Name);
    if (Open && Open->is(tok::l_brace) &&
        scopeKind(File, Open) == ScopeKind::Enum)
      return Kind::Enumerator;
    return std::nullopt;
  }
  if (Before.is(tok::r_brace) && After.is(tok::semi) && Before.partner() &&
      statementBegin(Before.partner())->is("typedef"))
    return Kind::Type;

  // `R (*name)(...)`, but not the call `(*name)(...)`.
  bool IsFunctionPointer = Before.is(tok::star) && After.is(tok::r_paren) &&
                           After.partner() && Name[2].is(tok::l_paren) &&
                           Name - After.partner() <= 3;
  if (IsFunctionPointer
          ? !followsType(File, After.partner()) ||
                !After.partner()[-1].isIdentifier() ||
                After.partner()[-2].isOneOf(tok::equal, tok::l_paren)
          : !After.isOneOf(tok::equal, tok::semi, tok::comma, tok::r_paren,
                           tok::l_paren, tok::l_square, tok::l_brace,
                           tok::colon, tok::greater) ||
                !followsType(File, Name))
    return std::nullopt;
  if (statementBegin(IsFunctionPointer ? After.partner() : Name)
          ->is("typedef") &&
      !After.is(tok::l_paren))
    return Kind::Type;
  if (!After.is(tok::l_paren))
    return Kind::Variable;
  // In `API Name (*f)(...)`, the name is the type.
  if (Name[2].is(tok::star) || !After.partner() ||
      After.partner()[1].is(tok::l_paren))
    return std::nullopt;
  return Kind::Function;
}

/// The text from \p Name to the end of the statement or body that follows the
/// parameter list or template header that holds it.
static StringRef parameterExtent(const Token *Name, const Token *From) {
  const Token *Tok = From;
  for (unsigned Steps = 0;
       ++Steps < 400 && !Tok->isOneOf(tok::eof, tok::semi) && !Tok->closes();
       Tok = Tok->nextSibling())
    if (Tok->is(tok::l_brace) && Tok->partner() &&
        !Tok->partner()[1].isOneOf(tok::comma, tok::l_brace))
      return span(Name->text(), Tok->partner()->text());
  return span(Name->text(), Tok->text());
}

std::optional<Declaration> declarationAt(const ParsedFile &File,
                                         const Token *Name) {
  using Kind = Declaration::Kind;
  if (Name->inDirective()) {
    if (Name[-1].isEnd() &&
        File.directiveAt(Name->text())->What == Directive::Kind::Define)
      return Declaration{Kind::Macro, ScopeKind::File, File.text()};
    return std::nullopt;
  }
  std::optional<Kind> What = declaredKind(File, Name);
  if (!What)
    return std::nullopt;

  const Token *Open = File.enclosing(Name);
  if (Name[-1].is(tok::star) && Open && Open == Name[1].partner() &&
      Name[2].is(tok::l_paren))
    Open = File.enclosing(Open);
  if (*What == Kind::Enumerator && !Open[-2].isOneOf("class", "struct"))
    Open = File.enclosing(Open);
  if (Open && !Open->is(tok::l_brace))
    return Declaration{*What, ScopeKind::Block, parameterExtent(Name, Open)};
  if (Name[1].is(tok::greater) ||
      (Name[1].isOneOf(tok::comma, tok::equal) && *What == Kind::Variable &&
       statementBegin(Name)->is("template")))
    return Declaration{*What, ScopeKind::Block, parameterExtent(Name, Name)};

  Declaration Result{*What, Open ? scopeKind(File, Open) : ScopeKind::File,
                     File.text()};
  if (Result.Scope == ScopeKind::Initializer)
    return std::nullopt;
  if (Result.Scope != ScopeKind::File)
    Result.Extent =
        span((Result.Scope == ScopeKind::Class ? Open : Name)->text(),
             Open->partner()->text());
  if (*What == Kind::Function) {
    // In a block, `MACRO call(x);` is far likelier than a declaration.
    if (Result.Scope == ScopeKind::Block && !isBuiltinType(Name[-1]))
      return std::nullopt;
    Result.Body = functionBody(Name + 1);
  }
  return Result;
}

/// The definition that the specifier \p Tok is part of.
static std::optional<DeviceFunction> definitionAfter(const Token *Tok) {
  const Token *Parameters = nullptr;
  unsigned Steps = 0;
  for (; ++Steps < 100 && !Tok->isOneOf(tok::eof, tok::semi, tok::l_brace) &&
         !Tok->closes();
       Tok = Tok->nextSibling()) {
    if (Tok->is(tok::equal) && !Tok[-1].is("operator"))
      break;
    if (Tok->is(tok::colon) && Parameters)
      break;
    if (Tok->is(tok::l_paren) && Tok->partner() && !isAttributeName(Tok[-1]))
      Parameters = Tok;
  }
  if (const Token *Body = Parameters ? functionBody(Parameters) : nullptr)
    return DeviceFunction{Parameters, Body, false};
  return std::nullopt;
}

DeviceCode::DeviceCode(const ParsedFile &File) {
  // The words that stand for a specifier: itself, and the macros that hold it.
  auto Spellings = [&](StringRef Specifier) {
    SmallVector<StringRef, 4> Words{Specifier};
    for (size_t I = 0; I < Words.size() && Words.size() < 32; ++I)
      for (const Token *Use : File.uses(Words[I]))
        if (const Directive *Line = File.directiveAt(Use->text());
            Line && Line->What == Directive::Kind::Define &&
            Line->macroBody().size() < 16 && Words.size() < 32 &&
            !llvm::is_contained(Words, Line->macroName()))
          Words.push_back(Line->macroName());
    return Words;
  };

  SmallVector<StringRef, 4> Host = Spellings("__host__");
  for (StringRef Specifier : {"__global__", "__device__"})
    for (StringRef Word : Spellings(Specifier))
      for (const Token *Use : File.uses(Word)) {
        std::optional<DeviceFunction> Found =
            Use->inDirective() ? std::nullopt : definitionAfter(Use);
        if (!Found)
          continue;
        Found->IsHostToo = llvm::any_of(
            TokenRange(statementBegin(Use), Found->Parameters),
            [&](const Token &T) { return llvm::is_contained(Host, T.text()); });
        Functions.push_back(*Found);
      }

  llvm::stable_sort(Functions, [](const auto &A, const auto &B) {
    return A.Parameters < B.Parameters;
  });
  const Token *End = nullptr;
  llvm::erase_if(Functions, [&](const DeviceFunction &F) {
    if (End && F.Parameters < End)
      return true;
    End = F.Body->partner();
    return false;
  });
}

const DeviceFunction *DeviceCode::around(const Token *Tok) const {
  if (Tok->inDirective())
    return nullptr;
  auto Next = llvm::partition_point(Functions, [&](const DeviceFunction &F) {
    return F.Body->partner() < Tok;
  });
  return Next != Functions.end() && Next->Parameters <= Tok ? &*Next : nullptr;
}

} // namespace hipify
