//===- ParsedFile.cpp - A file's tokens, directives and brackets ----------===//

#include "hipify/Syntax/ParsedFile.h"
#include "SymbolKey.h"
#include "Tokenizer.h"
#include "llvm/Support/Error.h"

namespace hipify {

std::string spell(TokenRange Range) {
  std::string Result;
  for (const Token &Tok : Range) {
    if (&Tok != Range.begin() && (&Tok)[-1].text().end() != Tok.text().begin())
      Result += ' ';
    Result += Tok.text();
  }
  return Result;
}

StringRef Directive::macroName() const {
  bool NamesMacro =
      llvm::is_contained({Kind::Ifdef, Kind::Ifndef, Kind::Elifdef,
                          Kind::Elifndef, Kind::Define, Kind::Undef},
                         What);
  return NamesMacro && Operands.begin()->isIdentifier() ? Operands[0].text()
                                                        : StringRef();
}

bool Directive::isFunctionLike() const {
  return What == Kind::Define && Operands.size() > 2 &&
         Operands[1].is(tok::l_paren) && Operands[1].partner() &&
         Operands[0].text().end() == Operands[1].text().begin();
}

TokenRange Directive::macroParameters() const {
  return isFunctionLike() ? TokenRange(&Operands[2], Operands[1].partner())
                          : TokenRange();
}

TokenRange Directive::macroBody() const {
  if (What != Kind::Define || Operands.empty())
    return {};
  return TokenRange(isFunctionLike() ? Operands[1].nextSibling()
                                     : Operands.begin() + 1,
                    Operands.end());
}

StringRef Directive::includedPath() const {
  const Token &Path = *Operands.begin();
  if (What != Kind::Include ||
      !Path.isOneOf(tok::header_name, tok::string_literal))
    return {};
  return Path.text().drop_front().drop_back();
}

bool Directive::isAngled() const {
  return Operands.begin()->text().starts_with("<");
}

Expected<ParsedFile> ParsedFile::parse(StringRef Text) {
  ParsedFile File(Text);
  StringRef TooDeep = nest(File, tokenize(File));
  if (TooDeep.empty())
    return File;
  return llvm::createStringError(
      "line %u: brackets or conditionals nest deeper than the limit of %u",
      countLines(slice(Text.begin(), TooDeep.begin() + 1)), MaxNesting);
}

ArrayRef<const Token *> ParsedFile::findUses(StringRef Name) const {
  uint64_t Key = symbolKey(Name, Name.end());
  const unsigned *Found = findSymbol(SymbolIndex, Symbols, Name, Key);
  return Found ? Symbols[*Found].Uses : ArrayRef<const Token *>();
}

ArrayRef<const Token *> ParsedFile::usesIn(StringRef Range,
                                           StringRef Name) const {
  ArrayRef<const Token *> All = uses(Name);
  auto From = [&](const char *At) {
    return llvm::partition_point(
        All, [&](const Token *Use) { return Use->text().begin() < At; });
  };
  return {From(Range.begin()), From(Range.end())};
}

const Directive *ParsedFile::lastDirectiveFrom(const char *At) const {
  auto After = llvm::partition_point(
      Directives, [&](const Directive &D) { return D.Text.begin() <= At; });
  return After == Directives.begin() ? nullptr : &After[-1];
}

const Directive *ParsedFile::directiveAt(StringRef At) const {
  const Directive *Last = lastDirectiveFrom(At.begin());
  return Last && startsWithin(At, Last->Text) ? Last : nullptr;
}

const Arm *ParsedFile::armAt(StringRef At) const {
  const Directive *Last = lastDirectiveFrom(At.begin());
  if (!Last)
    return nullptr;
  return startsWithin(At, Last->Text) ? Last->Parent
                                      : ArmAfter[Last - Directives.data()];
}

const Arm *ParsedFile::includeGuard() const {
  if (Arms.empty() || Arms.front().Next)
    return nullptr;
  const Arm &Guard = Arms.front();
  const Directive *Head = Guard.Head;
  TokenRange Test = Head->Operands;
  StringRef Macro;
  if (Head->What == Directive::Kind::Ifndef)
    Macro = Head->macroName();
  else if (Test.size() > 2 && Test[0].is(tok::exclaim) &&
           Test[1].is("defined") && Test[2].nextSibling() == Test.end())
    Macro = Test[Test.size() == 3 ? 2 : 3].text();

  bool HoldsAllCode =
      code().empty() || (startsWithin(code().front().text(), Guard.Body) &&
                         startsWithin(code().back().text(), Guard.Body));
  // `#ifndef N`, `#define N 8`, `#endif` before other directives is a default.
  bool IsLast = lastDirectiveFrom(Guard.Body.end()) == &Directives.back();
  bool IsDefined = llvm::any_of(uses(Macro), [&](const Token *Use) {
    const Directive *Line = directiveAt(Use->text());
    return Line && Line->What == Directive::Kind::Define &&
           Line->Operands.begin() == Use && Line->Parent == &Guard;
  });
  return HoldsAllCode && (IsLast || !code().empty()) && IsDefined ? &Guard
                                                                  : nullptr;
}

const Token *ParsedFile::enclosing(const Token *Tok) const {
  ArrayRef<Opening> List =
      Tok->inDirective() ? DirectiveOpenings : CodeOpenings;
  const Token *RunBegin = Code.data();
  if (Tok->inDirective()) {
    const Directive *Line = directiveAt(Tok->text());
    RunBegin = Line ? Line->Operands.begin() : Tok;
  }

  int Index = llvm::partition_point(
                  List, [&](const Opening &O) { return O.Bracket < Tok; }) -
              List.begin() - 1;
  for (; Index >= 0 && List[Index].Bracket >= RunBegin;
       Index = List[Index].Parent)
    if (const Token *Close = List[Index].Bracket->partner();
        Close && Close > Tok)
      return List[Index].Bracket;
  return nullptr;
}

} // namespace hipify
