//===- Declarations.cpp - What a name declares, by the tokens around it ---===//

#include "hipify/Syntax/Declarations.h"
#include "Keywords.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool isInForHeader(const ParsedFile &File, const Token *Tok) {
  const Token *Open = File.enclosing(Tok);
  return Open && Open[-1].is("for");
}

/// Whether \p Open starts the parameters of a function or lambda with a body,
/// and not the arguments of a macro, as in `FOR_EACH(a * b) {`.
static bool startsParameters(const ParsedFile &File, const Token *Open) {
  if (!Open->nextSibling()->isOneOf(tok::l_brace, tok::raw_identifier,
                                    tok::colon, tok::arrow) ||
      !functionBody(Open) ||
      Open[-1].isOneOf("constexpr", "if", "while", "for", "switch", tok::eof))
    return false;
  if (!Open[-1].isIdentifier() || Open[-1].isOneOf("catch", "__device__"))
    return true;
  if (Open[-2].isOneOf(tok::star, tok::amp, tok::coloncolon, tok::r_paren) ||
      closedAngles(Open[-2]))
    return !Open[-2].is(tok::r_paren) ||
           isAttributeName(*Open[-2].previousSibling());
  if (Open[-2].isIdentifier())
    return !isExpressionKeyword(Open[-2]);
  const Token *Class = File.enclosing(Open);
  return Class && Class->is(tok::l_brace) &&
         scopeKind(File, Class) == ScopeKind::Class;
}

/// Whether the tokens before \p Name are a type, as far as tokens can tell.
static bool followsType(const ParsedFile &File, const Token *Name) {
  constexpr ptrdiff_t MaxPrefix = 32;
  const Token *Tok = Name - 1;
  bool IsPlain = true;
  for (; isDeclaratorPrefix(*Tok) && Name - Tok < MaxPrefix; --Tok)
    IsPlain &= Tok->isIdentifier();
  // `inline` may follow the type, as in `static Word inline f()`.
  if (Tok->is("inline") && Tok[-1].isIdentifier() && !isSpecifier(Tok[-1]))
    return isBuiltinType(Tok[-1]) || Tok[-2].is("static");
  if (isSpecifier(*Tok))
    return false;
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
  if (!Tok->isIdentifier() || isExpressionKeyword(*Tok) || startsDirective(Tok))
    return false;
  if (IsPlain || Name[1].is(tok::equal))
    return true;

  // `a * b`, `a & b` and `a < b > c` declare only at the start of a statement,
  // after a specifier, or among a function definition's parameters.
  while (Tok[-1].is(tok::coloncolon) && Tok[-2].isIdentifier())
    Tok -= 2;
  if (isSpecifier(Tok[-1]) ||
      Tok[-1].isOneOf(tok::eof, tok::semi, tok::r_brace) ||
      (Tok[-1].is(tok::colon) &&
       Tok[-2].isOneOf("public", "private", "protected")))
    return !Tok[-1].is(tok::semi) || !Name[1].is(tok::semi) ||
           !isInForHeader(File, Name);
  if (Tok[-1].is(tok::l_brace))
    return Name[1].is(tok::semi) ||
           (Name[1].isOneOf(tok::comma, tok::l_square, tok::l_paren,
                            tok::l_brace) &&
            Tok[-1].partner() && Tok[-1].partner()[-1].is(tok::semi)) ||
           scopeKind(File, Tok - 1) < ScopeKind::Enum;
  if (!Tok[-1].isOneOf(tok::l_paren, tok::comma))
    return false;
  const Token *Open = File.enclosing(Name);
  return Open && Open->is(tok::l_paren) &&
         (Open[-1].is("for") ? Name[1].is(tok::colon)
                             : startsParameters(File, Open));
}

const Token *declarationBegin(const ParsedFile &File, const Token *Name) {
  constexpr unsigned MaxInitializers = 64;
  const Token *Begin = statementBegin(Name);
  // In `int a{1}, b;` the braces do not end the statement.
  for (unsigned I = 0; I < MaxInitializers && Begin->is(tok::comma) &&
                       Begin[-1].is(tok::r_brace) && Begin[-1].partner();
       ++I)
    Begin = statementBegin(Begin[-1].partner());

  if (Begin[-1].is(tok::l_paren) && !Begin[-2].is("for"))
    Begin = splitArguments(TokenRange(Begin, Name + 1)).back().begin();
  while (Begin < Name && Begin->isOneOf("public", "protected", "private") &&
         Begin[1].is(tok::colon))
    Begin += 2;
  if (Name->inDirective()) {
    TokenRange Body = File.directiveAt(Name->text())->macroBody();
    return Body.empty() || Name < Body.begin() ? Name
                                               : std::max(Begin, Body.begin());
  }
  // What stands before a directive may be in another arm.
  for (const Token *Tok = Begin; Tok <= Name; Tok = Tok->nextSibling())
    if (Tok->followsDirective())
      Begin = Tok;
  return Begin;
}

const Token *skipTemplateHeaders(const Token *Begin) {
  while (Begin->is("template") && Begin[1].is(tok::less)) {
    // A default argument has an `=`, which no list of template arguments has.
    const Token *Tok = Begin + 2;
    for (unsigned Depth = 1;; Tok = Tok->nextSibling()) {
      if (Tok->isOneOf(tok::eof, tok::semi, tok::l_brace) || Tok->closes())
        return Begin;
      Depth += Tok->is(tok::less);
      if (closedAngles(*Tok) >= Depth)
        break;
      Depth -= closedAngles(*Tok);
    }
    Begin = Tok + 1;
  }
  return Begin;
}

const Token *firstDeclarator(const ParsedFile &File, const Token *Name) {
  if (!Name[1].isOneOf(tok::semi, tok::equal, tok::comma, tok::l_square,
                       tok::l_brace, tok::l_paren))
    return nullptr;
  const Token *Comma = Name - 1;
  while (Name - Comma < 8 && isDeclaratorPrefix(*Comma))
    --Comma;
  if (!Comma->is(tok::comma))
    return nullptr;
  if (const Token *Open = File.enclosing(Name);
      Open && !Open->is(tok::l_brace) && !Open[-1].is("for"))
    return nullptr;

  // A list of declarators may run across directives.
  const Token *Tok =
      std::min(declarationBegin(File, Comma), statementBegin(Comma));
  const Token *First = nullptr;
  bool InConditional = false;
  for (; Tok <= Comma; Tok = Tok->nextSibling()) {
    InConditional |= Tok->is(tok::question);
    if (const Token *Greater = templateArgumentsEnd(Tok);
        Greater && Greater < Comma)
      Tok = Greater;
    else if (First ? Tok->is(tok::colon) && !InConditional
                   : Tok->isOneOf(tok::less, "template"))
      return nullptr;
    else if (!First &&
             Tok->isOneOf(tok::comma, tok::equal, tok::l_square, tok::l_paren,
                          tok::l_brace) &&
             !isAttributeName(Tok[-1]))
      First = Tok - 1;
  }
  return First && First->isIdentifier() && followsType(File, First) ? First
                                                                    : nullptr;
}

/// The `[` of `auto [a, b]` or of the captures `[a = 1]`, if \p Name is `a`.
static const Token *bindingList(const ParsedFile &File, const Token *Name) {
  if (!Name[-1].isOneOf(tok::l_square, tok::comma, tok::amp) ||
      !Name[1].isOneOf(tok::r_square, tok::comma, tok::equal))
    return nullptr;
  const Token *Open = File.enclosing(Name);
  if (!Open || !Open->is(tok::l_square))
    return nullptr;
  if (Name[1].is(tok::equal))
    return Open[-1].isOneOf(tok::equal, tok::l_paren, tok::comma, "return")
               ? Open
               : nullptr;
  return Open[-1 - Open[-1].isOneOf(tok::amp, tok::ampamp)].is("auto")
             ? Open
             : nullptr;
}

/// Whether \p Name stands between the angle brackets of `template <...>`.
static bool isInTemplateHeader(const ParsedFile &File, const Token *Name) {
  return Name[1].isOneOf(tok::comma, tok::equal, tok::greater) &&
         Name < skipTemplateHeaders(declarationBegin(File, Name));
}

static std::optional<Declaration::Kind> declaredKind(const ParsedFile &File,
                                                     const Token *Name) {
  using Kind = Declaration::Kind;
  const Token &Before = Name[-1], &After = Name[1];
  if (Before.isOneOf("class", "typename") && isInTemplateHeader(File, Name))
    return Kind::Type;
  if (isClassKey(Before) || Before.is("enum")) {
    if (After.isOneOf(tok::l_brace, tok::colon, "final"))
      return Kind::Type;
    return std::nullopt;
  }
  if (Before.is("using") && After.is(tok::equal))
    return Kind::Type;
  if (const Token *First = firstDeclarator(File, Name))
    return statementBegin(First)->is("typedef") ? Kind::Type
           : After.is(tok::l_paren)             ? Kind::Function
                                                : Kind::Variable;
  if (bindingList(File, Name))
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
  // `struct {...} name;`
  if (Before.is(tok::r_brace) && Before.partner() &&
      After.isOneOf(tok::semi, tok::comma, tok::equal, tok::l_square)) {
    if (statementBegin(Before.partner())->is("typedef"))
      return Kind::Type;
    if (scopeKind(File, Before.partner()) == ScopeKind::Class)
      return Kind::Variable;
  }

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
  constexpr unsigned MaxSteps = 400;
  unsigned OpenIfs = From[-1].is("if");
  bool InInitializers = false;
  const Token *Tok = From;
  for (unsigned Steps = 0;
       ++Steps < MaxSteps && !Tok->isEnd() && !Tok->closes();
       Tok = Tok->nextSibling()) {
    OpenIfs += Tok->is("if");
    InInitializers |= Tok->is(tok::colon);
    if (!Tok->isOneOf(tok::semi, tok::l_brace))
      continue;
    const Token *Next = Tok->nextSibling();
    if (OpenIfs && Next->is("else"))
      --OpenIfs;
    else if (Tok->is(tok::semi) || !InInitializers ||
             !Next->isOneOf(tok::comma, tok::l_brace))
      return span(Name->text(), Next[-1].text());
  }
  return span(Name->text(), Tok->text());
}

/// What \p Name declares as a macro, or as the parameter of one.
static std::optional<Declaration> macroDeclarationAt(const ParsedFile &File,
                                                     const Directive &Line,
                                                     const Token *Name) {
  using Kind = Declaration::Kind;
  if (Line.What != Directive::Kind::Define)
    return std::nullopt;
  if (startsDirective(Name))
    return Declaration{Kind::Macro, ScopeKind::File, File.text(), Name};
  return Declaration{Kind::MacroParameter, ScopeKind::Block, Line.Text, Name};
}

std::optional<Declaration> possibleDeclarationAt(const ParsedFile &File,
                                                 const Token *Name) {
  using Kind = Declaration::Kind;
  const Directive *Line =
      Name->inDirective() ? File.directiveAt(Name->text()) : nullptr;
  if (Line && (Line->macroBody().empty() || Name < Line->macroBody().begin()))
    return macroDeclarationAt(File, *Line, Name);
  std::optional<Kind> What = declaredKind(File, Name);
  if (!What)
    return std::nullopt;
  Declaration Result{*What, ScopeKind::Block, {}, Name};
  Result.IsTentative = Line != nullptr;

  const Token *Open = File.enclosing(Name);
  bool IsFunctionPointer = Name[-1].is(tok::star) && Open &&
                           Open == Name[1].partner() &&
                           Name[2].is(tok::l_paren);
  bool IsBinding = Open && Open->is(tok::l_square) && !Name[1].is(tok::equal);
  if (IsFunctionPointer || IsBinding ||
      (*What == Kind::Enumerator && !Open[-2].isOneOf("class", "struct")))
    Open = File.enclosing(Open);
  if (Open && !Open->is(tok::l_brace)) {
    Result.Extent = parameterExtent(Name, Open);
    return Result;
  }
  if (Name[1].is(tok::greater) || isInTemplateHeader(File, Name)) {
    Result.Extent = parameterExtent(Name, Name);
    Result.IsTemplateParameter = true;
    return Result;
  }

  Result.Scope = Open   ? scopeKind(File, Open)
                 : Line ? ScopeKind::Block
                        : ScopeKind::File;
  if (Result.Scope == ScopeKind::Initializer)
    return std::nullopt;
  if (Result.Scope == ScopeKind::File)
    Result.Extent = File.text();
  else
    Result.Extent =
        span((Result.Scope == ScopeKind::Class ? Open : Name)->text(),
             Open ? Open->partner()->text() : Line->Text);
  if (*What != Kind::Function)
    return Result;
  Result.Body = functionBody(Name + 1);
  // In a block, `T name(x);` is a variable, unless it is `MACRO call(x);`.
  if (Result.Scope == ScopeKind::Block && !Result.Body) {
    Result.What = Kind::Variable;
    Result.IsTentative |= !isBuiltinType(Name[-1]);
  }
  return Result;
}

std::optional<Declaration> declarationAt(const ParsedFile &File,
                                         const Token *Name) {
  if (Name->inDirective() && !startsDirective(Name))
    return std::nullopt;
  std::optional<Declaration> Found = possibleDeclarationAt(File, Name);
  return Found && !Found->IsTentative ? Found : std::nullopt;
}

bool hasSpecifier(const ParsedFile &File, const Token *Name, StringRef Word) {
  const Token *First = firstDeclarator(File, Name);
  if (!First)
    First = Name;
  return llvm::any_of(TokenRange(declarationBegin(File, First), First),
                      [&](const Token &Tok) { return Tok.is(Word); });
}

} // namespace hipify
