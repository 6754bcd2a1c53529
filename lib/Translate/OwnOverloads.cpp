//===- OwnOverloads.cpp - The user's overloads that HIP has too -----------===//
//
// CUDA's vector types have no operators and its atomics have gaps, so users
// write their own. HIP has many of those, and the two would clash. A mark makes
// the user's win, so every call does what it did.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool isVectorType(const Source &In, const Token &Tok) {
  const KnownName *Name = Tok.isIdentifier() ? In.known(Tok.text()) : nullptr;
  if (!Name || Name->Row.Kind != NameKind::Type || Name->HasStandIn)
    return false;
  char Last = Tok.text().back();
  return Name->Row.Library == "complex" ||
         (Name->Row.Library == "device" && Last >= '1' && Last <= '4' &&
          !Tok.is("dim3"));
}

static bool isScalarWord(const Token &Tok) {
  return Tok.isOneOf("char", "short", "int", "long", "float", "double",
                     "unsigned", "signed", "uint", "uchar", "ushort", "ulong");
}

/// Whether HIP could have a function with the parameters in \p Open.
static bool takesOnlyNumbers(const Source &In, const Token *Open) {
  return llvm::all_of(
      splitArguments(contents(Open)), [&](TokenRange Parameter) {
        return llvm::any_of(Parameter,
                            [&](const Token &Tok) {
                              return isScalarWord(Tok) || isVectorType(In, Tok);
                            }) &&
               llvm::none_of(Parameter, [](const Token &Tok) {
                 return Tok.is(tok::less);
               });
      });
}

/// The mark changes the symbol, so it suits only a function that no object from
/// a host compiler shares: one for the device, or one that each unit defines.
static void mark(const Source &In, const Token *Name, Changes &Out) {
  const Token *Begin = statementBegin(Name);
  // What stands before a directive is no part of this declaration.
  for (const Token *Tok = Begin; Tok <= Name; ++Tok)
    if (Tok->followsDirective())
      Begin = Tok;
  if (Begin->is("extern") && Begin[1].isString())
    return;
  TokenRange Head(Begin, Name);
  auto Has = [&](auto... Words) {
    return llvm::any_of(Head,
                        [&](const Token &T) { return T.isOneOf(Words...); });
  };
  const Token *Scope = In.File.enclosing(Name);
  if (Head.empty() || Name->inDirective() || isQualified(Name) ||
      Out.isSilent(Name->text()) ||
      Has("template", "friend", "HIPIFY_PREFER", tok::l_paren, tok::equal) ||
      !Has("inline", "static", "constexpr", "__inline__", "__forceinline__",
           "__device__") ||
      (Scope && scopeKind(In.File, Scope) > ScopeKind::Namespace))
    return;
  if (Out.edit(insertBefore(Begin->text(), "HIPIFY_PREFER ")))
    Out.needSupport("prefer.h", Begin->text());
}

static void markOperators(const Source &In, Changes &Out) {
  for (const Token *Use : In.File.uses("operator")) {
    const Token *Open = Use + 2;
    if (Use[1].isEnd() || !Open->is(tok::l_paren) || !Open->partner())
      continue;
    // HIP's other operators are templates, which give way by themselves.
    bool IsUnary = splitArguments(contents(Open)).size() == 1;
    bool MayClash =
        IsUnary ||
        Use[1].isOneOf(tok::star, tok::slash, tok::plusplus, tok::minusminus) ||
        (Use[1].text().ends_with("=") &&
         !Use[1].isOneOf(tok::equalequal, tok::exclaimequal, tok::lessequal,
                         tok::greaterequal));
    if (MayClash && takesOnlyNumbers(In, Open) &&
        llvm::any_of(contents(Open),
                     [&](const Token &T) { return isVectorType(In, T); }))
      mark(In, Use, Out);
  }
}

static void markDeviceFunctions(const Source &In, Changes &Out) {
  for (const auto &[Name, Bits] : In.Context.Own) {
    std::optional<NameRow> Row = In.Tables.name(Name);
    if (!Row || Row->State != Status::Same ||
        Row->Category != "device_function")
      continue;
    for (const Token *Use : In.File.uses(Name))
      if (auto Decl = declarationAt(In.File, Use);
          Decl && Decl->What == Declaration::Kind::Function &&
          Decl->Scope == ScopeKind::File && takesOnlyNumbers(In, Use + 1))
        mark(In, Use, Out);
  }
}

void preferOwnOverloads(const Source &In, Changes &Out) {
  if (!In.Tables.target().Support)
    return;
  markOperators(In, Out);
  markDeviceFunctions(In, Out);
}

} // namespace hipify
