//===- Ptx.cpp - Inline PTX -----------------------------------------------===//
//
// Tells PTX from other assembly, and writes what lib/Ptx makes of it. It runs
// after the rules that edit an operand's C++, since it copies that.
//
//===----------------------------------------------------------------------===//

#include "hipify/Findings/ptx.h"
#include "Rules/Warps/Warps.h"
#include "hipify/Findings/device.h"
#include "hipify/Ptx/Statement.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace hipify {

static constexpr StringRef NvidiaMacro = "HIPIFY_ON_NVIDIA";
static constexpr StringRef BaseHeader = "ptx_base.h";

/// Code for the device alone holds PTX unless it is AMD's. Elsewhere only the
/// spelling tells PTX from a CPU's instructions; of those, ARM's vector
/// instructions have types too, and start with a v.
static bool isPtx(const RuleContext &In, const ptx::Statement &Read) {
  static const llvm::Regex Amd(
      "(^|[^[:alnum:]_.%])(v|s|ds|buffer|flat|global|image|scratch)_[a-z]");
  static const llvm::Regex Ptx(
      "(^|[[:space:]{;])([a-uw-z][a-z0-9]*|vote|v[a-z0-9]+\\.[su]32\\.[su]32)"
      "(\\.[[:alnum:]:_]*)*\\.([bfsu](16|32|64)|[bsu]8|sync|async|cta|gl|gpu|"
      "sys|global|shared)([[:space:].;x{]|$)"
      "|\\.reg[[:space:].]|^[[:space:]]*(trap|exit|brkpt);");
  if (Read.Code && StringRef(Read.Instruction).contains('.'))
    return true;
  std::string Text = Read.Asm.literalText();
  bool IsLabel =
      Read.Asm.isLiteral() && Text.find_first_of(" \t;") == std::string::npos;
  if (!IsLabel && Ptx.match(Text))
    return !Amd.match(llvm::getToken(Text).first);
  const DeviceFunction *Function = In.Device.around(Read.Asm.Open);
  bool HasCode = llvm::any_of(llvm::split(Text, '\n'), [](StringRef Line) {
    return !Line.split("//").first.trim(" \t\r;").empty();
  });
  return Function && !Function->IsHostToo && !Amd.match(Text) &&
         (HasCode || !Read.Asm.isLiteral());
}

/// Whether \p Brace opens the body of `if`, of a loop or of a plain block.
static bool opensStatementBlock(const Token *Brace) {
  const Token *Before = Brace - 1;
  if (Before->is(tok::r_paren) && Before->partner())
    return Before->partner()[-1].isOneOf("if", "constexpr", "for", "while",
                                         "switch");
  return Before->isOneOf(tok::l_brace, tok::r_brace, tok::semi, tok::colon,
                         "else", "do");
}

static bool isInKernel(const RuleContext &In, const Token *Tok) {
  const DeviceFunction *Function = In.Device.around(Tok);
  if (!Function || Tok->inDirective() ||
      llvm::none_of(TokenRange(statementBegin(Function->Parameters),
                               Function->Parameters),
                    [](const Token &Word) { return Word.is("__global__"); }))
    return false;
  const Token *Open = In.File.enclosing(Tok);
  while (Open && Open != Function->Body && Open->is(tok::l_brace) &&
         opensStatementBlock(Open))
    Open = In.File.enclosing(Open);
  return Open == Function->Body;
}

static std::vector<ptx::Statement> translate(const RuleContext &In,
                                             ArrayRef<ptx::AsmStatement> All,
                                             ptx::EditedText Edited) {
  const auto IsInKernel = [&](const Token *Tok) { return isInKernel(In, Tok); };
  return ptx::translate(In.File, All, {Edited, IsInKernel});
}

/// Whether no directive can stand at \p Asm: it is in a macro's body, or may be
/// in a macro's argument.
static bool needsMacros(const RuleContext &In, const ptx::AsmStatement &Asm) {
  const Token *Open = In.File.enclosing(Asm.Tokens.data());
  while (Open && !Open->is(tok::l_paren))
    Open = In.File.enclosing(Open);
  return !holdsDirective(Asm.Tokens.drop_front()) &&
         (Asm.Open->inDirective() || Open || !Asm.Tokens.end()->is(tok::semi));
}

/// The first support header that the translation needs, where none is allowed.
static StringRef forbiddenHeader(const RuleContext &In,
                                 const ptx::Statement &Read) {
  if (In.Tables.target().Support)
    return "";
  if (!Read.Code->Headers.empty())
    return *Read.Code->Headers.begin();
  return !Read.Code->IsPortable && needsMacros(In, Read.Asm) ? BaseHeader : "";
}

/// The declarations and the statement, one to a line. A long call is broken
/// before each vector of registers.
static std::string layOut(const ptx::Lowered &Code, StringRef Indent,
                          StringRef LineEnd) {
  constexpr size_t LongLine = 90;
  constexpr StringRef Vector = "hipify_ptx_vector<";
  std::vector<std::string> Lines;
  for (StringRef Line :
       llvm::concat<const std::string>(Code.Declarations, Code.Lines)) {
    if (Line.ltrim().starts_with("#")) {
      Lines.push_back(Line.ltrim().str());
      continue;
    }
    std::string Margin = (Indent + Line.take_while(llvm::isSpace)).str();
    Lines.push_back(Indent.str());
    for (size_t At = Line.size() > LongLine ? Line.find(Vector) : Line.npos;
         At != Line.npos; At = Line.find(Vector, 1)) {
      Lines.back() += Line.take_front(At).rtrim();
      Lines.push_back(Margin + "    ");
      Line = Line.drop_front(At);
    }
    Lines.back() += Line;
  }
  return llvm::join(Lines, LineEnd);
}

/// Puts the C++ beside the PTX, each for its own vendor.
static SmallVector<Patch, 2> keepingPtx(const RuleContext &In,
                                        const ptx::Statement &Read) {
  StringRef Text = In.File.text(), Asm = textOf(Read.Asm.Tokens);
  StringRef Lead = slice(Text.begin(), Asm.begin());
  Lead = Lead.substr(Lead.rfind('\n') + 1);
  std::string Indent = Lead.take_while(llvm::isSpace).str();
  std::string LineEnd = lineEndAt(Text, Asm.begin()).str();

  if (needsMacros(In, Read.Asm)) {
    if (Read.Asm.Open->inDirective())
      LineEnd = " \\" + LineEnd;
    if (Indent.empty())
      Indent = "  ";
    std::string Code = layOut(*Read.Code, Indent, LineEnd);
    return {insertBefore(Asm, NvidiaMacro + "("),
            insertAfter(Asm, ")" + LineEnd + Indent + "HIPIFY_ON_AMD(" +
                                 StringRef(Code).ltrim().drop_back() + ")")};
  }

  bool HasSemicolon = Read.Asm.Tokens.end()->is(tok::semi) &&
                      !Read.Asm.Tokens.end()->followsDirective();
  StringRef Whole =
      HasSemicolon ? span(Asm, Read.Asm.Tokens.end()->text()) : Asm;
  std::string Code = layOut(*Read.Code, Indent, LineEnd);
  std::string Head = "#ifdef __HIP_PLATFORM_NVIDIA__" + LineEnd;
  std::string Tail = LineEnd + "#else" + LineEnd +
                     StringRef(Code).drop_back(!HasSemicolon).str() + LineEnd +
                     "#endif";
  // A comment at the end of the line stays with the PTX.
  StringRef Rest = slice(Whole.end(), Text.end()).split('\n').first.rtrim('\r');
  if (Rest.trim().empty() || Rest.ltrim().starts_with("//"))
    Whole = span(Whole, Rest);
  else
    Tail += LineEnd + Indent;
  if (Lead == Indent)
    return {insertBefore(Lead, Head), insertAfter(Whole, Tail)};
  return {insertBefore(Asm, LineEnd + Head + Indent), insertAfter(Whole, Tail)};
}

/// Only a lone call of warp.h has a counterpart. The rest keeps PTX's 32 lanes.
static void widenWarps(ptx::Lowered &Code) {
  if (Code.IsPortable && Code.Headers == std::set<StringRef>{WarpHeader} &&
      StringRef(Code.Lines[0]).count("hipify_") == 1) {
    Code.Headers = {WavefrontHeader};
    Code.Lines[0] = atNativeWidth(Code.Lines[0]);
  }
}

static void reportRefusal(const ptx::Statement &Read, Changes &Out) {
  StringRef Route = ptx::routeFor(Read.Instruction + " " + Read.Reason);
  StringRef Why = Route.empty() ? StringRef(Read.Reason) : Route;
  StringRef Name = Read.Instruction;
  Out.report(finding::InlinePtx, Read.Asm.Tokens.front().text(),
             (Name.empty() ? "this inline PTX"
                           : "the inline PTX '" + Name.str() + "'") +
                 " has no translation" + (Why.empty() ? "" : ": ") + Why,
             Name.empty() ? "asm" : Name.split('.').first);
}

/// Returns whether the statement was translated.
static bool rewriteStatement(const RuleContext &In, ptx::Statement &Read,
                             Changes &Out) {
  StringRef At = Read.Asm.Tokens.front().text();
  StringRef Name =
      Read.Instruction.empty() ? "asm" : StringRef(Read.Instruction);
  if (!Read.Code) {
    reportRefusal(Read, Out);
    return false;
  }
  ptx::Lowered &Code = *Read.Code;
  if (StringRef Header = forbiddenHeader(In, Read); !Header.empty()) {
    reportNeedsSupport(Name, Header, At, Out);
    return false;
  }
  bool CountsLanes = llvm::any_of(Code.Headers, [](StringRef Header) {
    return Header == WarpHeader || Header == "ptx_warp.h" ||
           Header == "ptx_mma.h";
  });
  if (In.Opts.NativeWarps)
    widenWarps(Code);

  // Where another rule has edited an operand, the statement cannot be replaced.
  if (!Code.IsPortable ||
      !Out.edit(replace(textOf(Read.Asm.Tokens),
                        StringRef(Code.Lines[0]).drop_back()))) {
    if (!Out.edit(keepingPtx(In, Read))) {
      Read.Reason = "another edit is in its way";
      reportRefusal(Read, Out);
      return false;
    }
    if (needsMacros(In, Read.Asm))
      Code.Headers.insert(BaseHeader);
  }

  Out.count({Name.str(), "C++", "device_function", "ptx"});
  Out.needHeader(RuntimeHeader, At);
  for (StringRef Header : Code.Headers)
    Out.needSupport(Header, At);
  std::set<StringRef> Notes;
  for (const ptx::Row *Used : Code.Rows)
    if (!Used->Note.empty() && Notes.insert(Used->Note).second)
      Out.report(finding::PtxCaveat, At,
                 "this PTX is translated, but " + Used->Note, Name);
  if (In.Opts.NativeWarps && CountsLanes)
    Out.report(
        finding::Assumes32Lanes, At,
        Code.Headers.count(WavefrontHeader)
            ? "PTX counts 32 lanes, and its translation may count 64"
            : "this PTX still works on 32 lanes, and a warp may now have 64",
        Name);
  return true;
}

/// An empty statement only pins its operands to registers, but NVIDIA's letters
/// for those mean nothing to AMD, or name registers that all lanes share.
static void rewriteBarrier(const RuleContext &In, const ptx::AsmStatement &Asm,
                           Changes &Out) {
  SmallVector<StringRef, 4> Letters;
  for (const Token *Tok = Asm.Open + 1; Tok < Asm.Open->partner();
       Tok = Tok->nextSibling())
    if (Tok->isString() && Tok[1].is(tok::l_paren))
      if (StringRef Class = stringContents(*Tok).ltrim("=+&");
          Class.size() == 1 && StringRef("dfhlr").contains(Class[0]))
        Letters.push_back(Class);

  const DeviceFunction *Function = In.Device.around(Asm.Open);
  bool IsNvidias = llvm::any_of(Letters, [](StringRef Letter) {
    return StringRef("fhl").contains(Letter);
  });
  if (Function ? Function->IsHostToo : !IsNvidias || !Asm.Open->inDirective()) {
    if (IsNvidias)
      Out.report(finding::InlinePtx, Asm.Tokens.front().text(),
                 "in device code, this barrier's operands need AMD's "
                 "constraint \"v\"",
                 "asm");
    return;
  }
  for (StringRef Letter : Letters)
    if (Out.edit(replace(Letter, "v")))
      Out.count({"asm", "asm", "device_function", "ptx"});
}

static bool isKeptForNvidia(const Token *Keyword) {
  return Keyword[-1].is(tok::l_paren) && Keyword[-2].is(NvidiaMacro);
}

void rewritePtx(const RuleContext &In, Changes &Out) {
  std::vector<ptx::AsmStatement> All = ptx::findAsmStatements(In.File);
  llvm::erase_if(All, [&](const ptx::AsmStatement &Asm) {
    return isKeptForNvidia(Asm.Tokens.data()) ||
           Out.isProtected(Asm.Tokens.front().text());
  });
  const auto Edited = [&](StringRef Range) { return Out.edited(Range); };
  bool IsSpeedNoted = false;
  for (ptx::Statement &Read : translate(In, All, Edited)) {
    StringRef At = Read.Asm.Tokens.front().text();
    if (!isPtx(In, Read)) {
      if (Read.Asm.isLiteral() &&
          StringRef(Read.Asm.literalText()).trim(" \t\n;").empty())
        rewriteBarrier(In, Read.Asm, Out);
    } else if (rewriteStatement(In, Read, Out) &&
               Read.Code->Headers.count("ptx_mma.h") && !Out.isSilent(At) &&
               !std::exchange(IsSpeedNoted, true)) {
      Out.report(finding::TensorCoreSpeed, At,
                 "mma.sync is translated in NVIDIA's layout; a kernel written "
                 "for AMD's matrix cores will be faster",
                 "mma");
    }
  }
}

bool isUntranslatablePtx(const RuleContext &In, const Token *Keyword) {
  std::optional<ptx::AsmStatement> Asm = ptx::readAsm(Keyword);
  if (!Asm || isKeptForNvidia(Keyword))
    return false;
  ptx::Statement Read =
      translate(In, *Asm, [](StringRef Range) { return Range.str(); })[0];
  return isPtx(In, Read) && (!Read.Code || !forbiddenHeader(In, Read).empty());
}

} // namespace hipify
