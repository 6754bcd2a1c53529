//===- NativeWarps.cpp - Warps of the hardware's width --------------------===//
//
// The warp functions become those of wavefront.h, and each line that looks as
// if it counted on 32 lanes is reported.
//
//===----------------------------------------------------------------------===//

#include "Rules/Warps/Warps.h"
#include "hipify/Findings/device.h"
#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/DenseSet.h"

namespace hipify {

namespace {
/// Reports a line once, for the first reason found.
class Assumptions {
public:
  Assumptions(const RuleContext &In, Changes &Out)
      : Text(In.File.text()), Out(Out) {}

  void report(const Token &At, const Twine &Message) {
    size_t LineEnd = Text.find('\n', At.text().begin() - Text.begin());
    if (Lines.insert(std::min(LineEnd, Text.size())).second)
      Out.report(finding::Assumes32Lanes, At.text(), Message, At.text());
  }

private:
  StringRef Text;
  Changes &Out;
  llvm::DenseSet<size_t> Lines;
};
} // namespace

std::string atNativeWidth(StringRef Call) {
  constexpr StringRef Prefix = "hipify_";
  auto [Before, After] = Call.split(Prefix);
  return After.empty() ? Call.str() : (Before + Prefix + "wave_" + After).str();
}

static bool mentions(const Token &Tok, ArrayRef<StringRef> Words) {
  return Tok.isIdentifier() && llvm::any_of(Words, [&](StringRef Word) {
           return Tok.text().contains_insensitive(Word);
         });
}

/// Reports the 16 that starts or ends the loop around \p Shuffle.
static void reportHalvingLoop(const RuleContext &In, const Token *Shuffle,
                              Assumptions &Found) {
  const Token *Loop = statementBegin(Shuffle);
  if (!Loop->is("for")) {
    const Token *Brace = In.File.enclosing(Loop);
    while (Brace && !Brace->is(tok::l_brace))
      Brace = In.File.enclosing(Brace);
    if (!Brace || !Brace[-1].is(tok::r_paren))
      return;
    Loop = Brace[-1].previousSibling();
  }
  if (Loop->is("for") && Loop[1].partner())
    for (const Token &Tok : contents(Loop + 1))
      if (integerValue(Tok) == 16 || integerValue(Tok) == 32)
        Found.report(Tok, "this loop spans 32 lanes");
}

/// Whether \p Shuffle moves values by a distance, which means the same at any
/// width, and that distance is not half of 32.
static bool suitsAnyWidth(const Call &Shuffle, StringRef Name) {
  return Name.starts_with("__shfl_") && Name != "__shfl_sync" &&
         llvm::none_of(Shuffle.Arguments, [](TokenRange Argument) {
           return Argument.size() == 1 && integerValue(Argument[0]) == 16;
         });
}

static void reportCall(const RuleContext &In, const Token *Use,
                       Assumptions &Found) {
  StringRef Name = Use->text();
  std::optional<Call> Made = parseCall(Use);
  // An author who wrote for wavefronts knows that a shuffle spans one.
  if (In.IsWrittenForWavefronts && Made && suitsAnyWidth(*Made, Name))
    return reportHalvingLoop(In, Use, Found);
  if (Name.contains("ballot") || Name.contains("match") ||
      Name.contains("mask"))
    Found.report(*Use, "'" + Name + "' now gives a mask of up to 64 lanes");
  else if (Made && !Made->Arguments.empty() && Name.contains("sync"))
    Found.report(*Use,
                 "'" + Name +
                     "' was given a mask for 32 lanes, and now spans up to 64");
  else if (Name != "__syncwarp")
    Found.report(*Use, "'" + Name + "' now spans up to 64 lanes");
  if (Name.contains("shfl"))
    reportHalvingLoop(In, Use, Found);
}

/// Whether \p Number is an operand that splits a thread's number at 32.
static bool splitsAt32(const Token *Number) {
  std::optional<int64_t> Value = integerValue(*Number);
  const Token &Before = Number[-1];
  if (Value == 5u)
    return Before.isOneOf(tok::greatergreater, tok::lessless,
                          tok::greatergreaterequal);
  if (Value == 31u)
    return Before.isOneOf(tok::amp, tok::tilde, tok::equalequal, tok::plus,
                          tok::minus);
  return Value == 32;
}

/// Whether the statement around \p Number has a name with one of \p Words.
static bool statementMentions(const Token *Number, ArrayRef<StringRef> Words) {
  constexpr int Reach = 16;
  for (int Step : {-1, 1}) {
    const Token *Tok = Number + Step;
    for (int Seen = 0;
         Seen < Reach &&
         !Tok->isOneOf(tok::eof, tok::semi, tok::l_brace, tok::r_brace);
         ++Seen, Tok += Step)
      if (mentions(*Tok, Words))
        return true;
  }
  return false;
}

static void reportNumbers(const RuleContext &In, TokenRange Run,
                          Assumptions &Found) {
  for (const Token &Tok : Run) {
    if (!Tok.is(tok::numeric_constant))
      continue;
    if (integerValue(Tok) == 0xffffffffu &&
        statementMentions(&Tok, {"full", "warp", "lane"}))
      Found.report(Tok, "this mask has 32 lanes");
    if (!splitsAt32(&Tok))
      continue;
    bool CountsThreads =
        (Tok.inDirective() || In.Device.around(&Tok)) &&
        statementMentions(&Tok, {"threadIdx", "blockDim", "tid"});
    if (CountsThreads || statementMentions(&Tok, {"warp", "lane"}))
      Found.report(Tok,
                   "'" + Tok.text() +
                       "' looks like part of a count in warps of 32 lanes");
  }
}

/// Gives \p Name, a question about the warp's size or lanes, the answer of
/// ROCm's own libraries where they have one.
static void useRocms(const RuleContext &In, const KnownName &Name,
                     Assumptions &Found, Changes &Out) {
  Target Plain = In.Tables.target();
  Plain.Support = false;
  StringRef Hip = Mapping(Plain).name(Name.Row.Cuda)->Hip;
  StringRef Spelling = Hip.drop_front(Hip.find_last_of(':') + 1);
  for (const Token *Use : Name.Uses) {
    if (!Hip.empty() && Out.edit(replace(Use->text(), Spelling)))
      Out.count({Name.Row.Cuda.str(), Hip.str(), Name.Row.Category,
                 Name.Row.Library});
    if (Hip.empty() || mentions(*Use, {"mask", "ballot"}))
      Found.report(*Use, "'" + Name.Row.Cuda + "' is for 32 lanes");
  }
}

static void useWavefronts(const RuleContext &In, const KnownName &Name,
                          Assumptions &Found, Changes &Out) {
  const NameRow &Row = Name.Row;
  std::string Hip = atNativeWidth(Row.Hip);
  for (const Token *Use : Name.Uses) {
    if (editWithSupport(In, replace(Use->text(), Hip), WavefrontHeader,
                        Row.Cuda, Use->text(), Out))
      Out.count({Row.Cuda.str(), Hip, Row.Category, Row.Library});
    reportCall(In, Use, Found);
  }
}

void rewriteNativeWarps(const RuleContext &In, Changes &Out) {
  if (!In.Opts.NativeWarps)
    return;
  Assumptions Found(In, Out);
  for (const KnownName &Name : In.Names) {
    if (Name.Row.Header == WarpHeader || Name.Row.Withheld == WarpHeader)
      useWavefronts(In, Name, Found, Out);
    else if (Name.Row.Header == "cub_warp.h" ||
             Name.Row.Header == WarpSizeHeader)
      useRocms(In, Name, Found, Out);
  }
  if (!In.Context.CompiledAsCuda && In.Names.empty())
    return;
  reportNumbers(In, In.File.code(), Found);
  for (const Directive &Line : In.File.directives())
    if (Line.What == Directive::Kind::Define)
      reportNumbers(In, Line.Operands, Found);
}

} // namespace hipify
