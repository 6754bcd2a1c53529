//===- Ptx.cpp - Inline PTX -----------------------------------------------===//

#include "Rules/Warps/Warps.h"
#include "hipify/Ptx/PtxIdioms.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace hipify {

/// Code for the device alone holds PTX unless it is AMD's. Elsewhere only the
/// spelling tells PTX from a CPU's instructions; of those, ARM's vector
/// instructions have types too, and start with a v.
static bool isPtx(const Source &In, const AsmStatement &Asm) {
  static const llvm::Regex Amd(
      "(^|[^[:alnum:]_.%])(v|s|ds|buffer|flat|global|image|scratch)_[a-z]");
  static const llvm::Regex Ptx("(^|[ "
                               "{;])([a-uw-z][a-z0-9]*|vote|v[a-z0-9]+\\.[su]"
                               "32\\.[su]32)(\\.[[:alnum:]:_]*)*"
                               "\\.([bfsu](16|32|64)|[bsu]8|sync|async|cta|gl|"
                               "gpu|sys|global|shared)([ .;x]|$)"
                               "|\\.reg |^ *(trap|exit|brkpt);");
  bool IsLabel = Asm.Text.find_first_of(" ;") == std::string::npos;
  if (!IsLabel && Ptx.match(Asm.Text))
    return !Amd.match(StringRef(Asm.Text).ltrim().split(' ').first);
  const DeviceFunction *Function = In.Device.around(Asm.Tokens.data());
  bool HasCode = !StringRef(Asm.Text).split("//").first.trim(" ;").empty() ||
                 (!Asm.IsComplete && Asm.Text.empty());
  return Function && !Function->IsHostToo && HasCode && !Amd.match(Asm.Text);
}

/// Whether a later rule may edit \p Expression, so that it cannot be copied.
static bool isTranslated(const Source &In, TokenRange Expression) {
  return llvm::any_of(Expression, [&](const Token &Tok) {
    const KnownName *Name = Tok.isIdentifier() ? In.known(Tok.text()) : nullptr;
    return Tok.is("warpSize") || (Name && Name->Row.State != Status::Same);
  });
}

/// Whether \p Operand may lose its parentheses between \p Before and \p After.
static bool standsAlone(const AsmOperand &Operand, StringRef Before,
                        StringRef After) {
  bool IsPostfix = !Operand.Open->inDirective();
  for (const Token *Tok = Operand.Open + 1; Tok < Operand.Open->partner();
       Tok = Tok->nextSibling()) {
    if (Tok->is(tok::comma))
      return false;
    IsPostfix &=
        Tok->isOneOf(tok::raw_identifier, tok::numeric_constant, tok::period,
                     tok::arrow, tok::l_square, tok::l_paren);
  }
  bool IsArgument = (Before.ends_with("(") || Before.ends_with(", ")) &&
                    (After.starts_with(")") || After.starts_with(","));
  return IsPostfix || IsArgument;
}

/// Operands stay where they are, for other rules to edit, as long as they come
/// in the statement's order. The others are copied, which may be impossible.
static std::optional<SmallVector<Patch, 6>>
patchesFor(const Source &In, const AsmStatement &Asm, const PtxIdiom &Idiom) {
  SmallVector<Patch, 6> Patches;
  const char *Done = Asm.Tokens.front().text().begin();
  std::string Pending;
  for (size_t Index = 0;; ++Index) {
    const StatementPiece &Piece = Idiom.Pieces[Index];
    Pending += Piece.Text;
    if (!Piece.Operand)
      break;
    const Token *Open = Piece.Operand->Open;
    TokenRange Expression =
        standsAlone(*Piece.Operand, Piece.Text, Idiom.Pieces[Index + 1].Text)
            ? contents(Open)
            : TokenRange(Open, Open->partner() + 1);
    bool OthersComeFirst =
        llvm::any_of(llvm::drop_begin(Idiom.Pieces, Index + 1),
                     [&](const StatementPiece &Later) {
                       return Later.Operand && Later.Operand < Piece.Operand &&
                              isTranslated(In, contents(Later.Operand->Open));
                     });
    if (Done < textOf(Expression).begin() && !OthersComeFirst) {
      Patches.push_back(
          replace(slice(Done, textOf(Expression).begin()), Pending));
      Done = textOf(Expression).end();
      Pending.clear();
    } else if (isTranslated(In, Expression)) {
      return std::nullopt;
    } else {
      Pending += spell(Expression);
    }
  }
  Patches.push_back(
      replace(slice(Done, Asm.Tokens.back().text().end()), Pending));
  return Patches;
}

static bool isSupportHeader(StringRef Header) { return !Header.contains('/'); }

namespace {
/// What becomes of one statement of PTX.
struct Plan {
  std::optional<PtxIdiom> Idiom;
  /// Empty if it cannot be translated.
  SmallVector<Patch, 6> Patches;
  /// The support header that it would need, were they allowed.
  StringRef Withheld;
};
} // namespace

static Plan planFor(const Source &In, const AsmStatement &Asm) {
  Plan Result{matchPtxIdiom(Asm), {}, {}};
  if (!Result.Idiom)
    return Result;
  for (StringRef &Header : Result.Idiom->Headers) {
    if (In.Opts.NativeWarps && Header == WarpHeader) {
      Header = WavefrontHeader;
      for (StatementPiece &Piece : Result.Idiom->Pieces)
        Piece.Text = atNativeWidth(Piece.Text);
    }
    if (isSupportHeader(Header) && !In.Tables.target().Support) {
      Result.Withheld = Header;
      return Result;
    }
  }
  if (auto Patches = patchesFor(In, Asm, *Result.Idiom))
    Result.Patches = std::move(*Patches);
  return Result;
}

/// The opcode of the first instruction that declares nothing.
static StringRef firstOpcode(StringRef Text) {
  for (StringRef Instruction : llvm::split(Text, ';')) {
    StringRef Opcode = Instruction.ltrim("{} ").split(' ').first;
    if (!Opcode.empty() && llvm::isAlpha(Opcode[0]))
      return Opcode;
  }
  return "asm";
}

static void rewriteStatement(const Source &In, const AsmStatement &Asm,
                             Changes &Out) {
  StringRef At = Asm.Tokens.front().text();
  Plan Made = planFor(In, Asm);
  if (!Made.Withheld.empty())
    return reportNeedsSupport(Made.Idiom->Instruction, Made.Withheld, At, Out);
  if (Made.Patches.empty() || !Out.edit(Made.Patches)) {
    StringRef Opcode = firstOpcode(Asm.Text);
    return Out.report("inline-ptx", At,
                      "the inline PTX '" + Opcode + "' has no translation",
                      Opcode.split('.').first);
  }

  const PtxIdiom &Idiom = *Made.Idiom;
  Out.count({Idiom.Instruction, "C++", "device_function", "ptx"});
  Out.needHeader(RuntimeHeader, At);
  for (StringRef Header : Idiom.Headers) {
    if (isSupportHeader(Header))
      Out.needSupport(Header, At);
    else
      Out.needHeader(Header, At);
  }
  if (!Idiom.Note.empty())
    Out.report("ptx-caveat", At, "this PTX is translated, but " + Idiom.Note,
               Idiom.Instruction);
  if (llvm::is_contained(Idiom.Headers, WavefrontHeader))
    Out.report("assumes-32-lanes", At,
               "PTX counts 32 lanes, and its translation may count 64",
               Idiom.Instruction);
}

/// An empty statement only pins its operands to registers, but NVIDIA's letters
/// for those mean nothing to AMD, or name registers that all lanes share.
static void rewriteBarrier(const Source &In, const AsmStatement &Asm,
                           Changes &Out) {
  const Token &Keyword = Asm.Tokens.front();
  const DeviceFunction *Function = In.Device.around(&Keyword);
  bool IsNvidias = llvm::any_of(Asm.Operands, [](const AsmOperand &Operand) {
    return StringRef("fhl").contains(Operand.Class);
  });
  if (Function ? Function->IsHostToo : !IsNvidias || !Keyword.inDirective()) {
    if (IsNvidias)
      Out.report("inline-ptx", Keyword.text(),
                 "in device code, this barrier's operands need AMD's "
                 "constraint \"v\"",
                 "asm");
    return;
  }
  for (const AsmOperand &Operand : Asm.Operands)
    if (StringRef("dfhlr").contains(Operand.Class) &&
        Out.edit(replace(stringContents(Operand.Open[-1]).take_back(), "v")))
      Out.count({"asm", "asm", "device_function", "ptx"});
}

void rewritePtx(const Source &In, Changes &Out) {
  for (StringRef Spelling : AsmKeywords)
    for (const Token *Keyword : In.File.uses(Spelling)) {
      std::optional<AsmStatement> Asm = parseAsm(Keyword);
      if (Asm && isPtx(In, *Asm))
        rewriteStatement(In, *Asm, Out);
      else if (Asm && Asm->IsComplete &&
               StringRef(Asm->Text).trim(" ;").empty())
        rewriteBarrier(In, *Asm, Out);
    }
}

bool isUntranslatablePtx(const Source &In, const Token *Keyword) {
  std::optional<AsmStatement> Asm = parseAsm(Keyword);
  return Asm && isPtx(In, *Asm) && planFor(In, *Asm).Patches.empty();
}

} // namespace hipify
