//===- BracedLists.cpp - Braces that fill an object of known type ---------===//

#include "hipify/Syntax/BracedLists.h"
#include "Keywords.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

using Form = BracedList::Form;

SmallVector<TokenRange, 8> BracedList::values() const {
  SmallVector<TokenRange, 8> Values = splitArguments(contents(Brace));
  if (!Values.empty() && Values.back().empty())
    Values.pop_back();
  return Values;
}

/// Whether \p Word starts an expression `Word{...}`, and not the body after
/// `-> Word`, `struct Word` or `: public Word`.
static bool startsTemporary(const ParsedFile &File, const Token *Word) {
  const Token *Before = Word - 1;
  while (Before->is(tok::coloncolon))
    Before -= 1 + isQualified(Before + 1);
  if (Before->is(tok::comma))
    return File.enclosing(Word) &&
           !Before[-1].isOneOf("public", "private", "protected");
  return isAssignment(*Before) ||
         Before->isOneOf(tok::l_paren, tok::l_brace, tok::question,
                         tok::lesslessless, "return", tok::plus, tok::minus,
                         tok::slash) ||
         (Before->is(tok::star) &&
          Before[-1].isOneOf(tok::numeric_constant, tok::r_paren,
                             tok::r_square));
}

/// The result type of the function that \p Return returns from.
static ValueType resultType(const Resolver &Names, const Token *Return) {
  const ParsedFile &File = Names.file();
  for (const Token *Body = File.enclosing(Return);
       Body && Body->is(tok::l_brace); Body = File.enclosing(Body)) {
    const Token *Head = statementBegin(Body);
    if (Head == Body || Body[-1].isOneOf("else", "do", tok::colon) ||
        Body[-1].previousSibling()->isOneOf("if", "for", "while", "switch",
                                            "constexpr"))
      continue;
    const Token *Close = Body - 1;
    while (Close->isOneOf("const", "noexcept", "override"))
      --Close;
    if (!Close->is(tok::r_paren))
      return {};
    const Token *Name = operandBegin(Close->previousSibling());
    return Name && Name->isIdentifier() && Name > Head
               ? Names.typeEndingAt(Name - 1)
               : ValueType();
  }
  return {};
}

/// Whether a `*` stands before the operand that ends at \p Last.
static bool isDereferenced(const Token *Last) {
  const Token *First = operandBegin(Last);
  return First && First[-1].is(tok::star);
}

static std::optional<BracedList> listAt(const Resolver &Names,
                                        const Token *Brace) {
  const ParsedFile &File = Names.file();
  if (Brace[-1].is("return"))
    return BracedList{Brace, Form::Result, resultType(Names, Brace - 1)};

  bool HasEqual = Brace[-1].is(tok::equal);
  const Token *Last = Brace - 1 - HasEqual, *Name = Last;
  unsigned Dimensions = 0;
  for (; Name->is(tok::r_square) && Name->partner();
       Name = Name->previousSibling())
    ++Dimensions;
  if (Name->isIdentifier() && !isExpressionKeyword(*Name) &&
      !isSpecifier(*Name))
    if (std::optional<Declaration> Decl = possibleDeclarationAt(File, Name);
        Decl && Decl->What == Declaration::Kind::Variable) {
      // What `auto` deduces from braces is not what they fill.
      if (hasSpecifier(File, Name, "auto"))
        return std::nullopt;
      return BracedList{Brace, Form::Initializer,
                        Names.typeOf(*Decl).withPointers(-int(Dimensions)),
                        Dimensions};
    }
  if (HasEqual)
    return BracedList{
        Brace, Form::Assignment,
        Names.typeOfOperand(Last).withPointers(-isDereferenced(Last))};
  if (Last->isIdentifier() && startsTemporary(File, Last) &&
      Names.namesType(Last))
    return BracedList{Brace, Form::Temporary, Names.typeEndingAt(Last)};
  // A constructor's `: member{...}`.
  if (Last[-1].isOneOf(tok::colon, tok::comma))
    if (Resolver::Candidates Found = Names.lookup(Last);
        Found.size() == 1 && Found[0].What == Declaration::Kind::Variable &&
        Found[0].Scope == ScopeKind::Class)
      return BracedList{Brace, Form::Initializer, Names.typeOf(Found[0])};
  return std::nullopt;
}

std::vector<BracedList> findBracedLists(const Resolver &Names) {
  std::vector<BracedList> Lists;
  auto Search = [&](TokenRange Run) {
    for (const Token &Tok : Run)
      if (Tok.is(tok::l_brace) && Tok.partner() &&
          (&Tok)[-1].isOneOf(tok::equal, tok::raw_identifier, tok::r_square))
        if (std::optional<BracedList> List = listAt(Names, &Tok);
            List && List->Element.isKnown())
          Lists.push_back(std::move(*List));
  };
  Search(Names.file().code());
  for (const Directive &Line : Names.file().directives())
    Search(Line.macroBody());
  return Lists;
}

} // namespace hipify
