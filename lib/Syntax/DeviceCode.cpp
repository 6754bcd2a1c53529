//===- DeviceCode.cpp - The functions that run on the GPU -----------------===//

#include "Keywords.h"
#include "hipify/Syntax/Declarations.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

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
