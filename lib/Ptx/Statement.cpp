//===- Statement.cpp - Translates the asm statements of a file ------------===//

#include "hipify/Ptx/Statement.h"
#include "Selection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace hipify::ptx {
namespace {

struct LoweredVariant {
  const Variant *Source;
  Lowered Code;
};

class FileTranslator {
public:
  FileTranslator(const ParsedFile &File, const FileHooks &Hooks,
                 bool SharesCarry)
      : File(File), Hooks(Hooks), SharesCarry(SharesCarry) {}

  Statement translate(const AsmStatement &Asm);

private:
  Surroundings surroundingsOf(const AsmStatement &Asm) const;
  Expected<Lowered> lowerAll(const AsmStatement &Asm, Stringized Mode,
                             const Scope &Before, std::string &First);

  const ParsedFile &File;
  const FileHooks &Hooks;
  bool SharesCarry;
  /// The registers that earlier statements left, and for each variable the end
  /// of the C++ block that declares it.
  Scope Left;
  std::map<std::string, const Token *> BlockEnds;
};

} // namespace

static void appendIndented(ArrayRef<std::string> Lines,
                           std::vector<std::string> &Out) {
  for (const std::string &Line : Lines)
    Out.push_back("  " + Line);
}

static std::string keyTest(const Variant &Of) {
  std::string Test = "__builtin_strcmp(" + Of.Key + ", \"";
  llvm::raw_string_ostream(Test).write_escaped(Of.KeyValue);
  return Test + "\") == 0";
}

/// Chooses among variants by their keys, which the compiler folds.
static Expected<std::vector<std::string>>
chooseByKey(ArrayRef<LoweredVariant> All) {
  SmallVector<const LoweredVariant *, 4> Distinct;
  for (const LoweredVariant &Each : All) {
    auto *Same = llvm::find_if(Distinct, [&](const LoweredVariant *Other) {
      return Other->Source->KeyValue == Each.Source->KeyValue;
    });
    if (Same == Distinct.end())
      Distinct.push_back(&Each);
    else if ((*Same)->Code.Lines != Each.Code.Lines)
      return refuse("a macro with several definitions gives its operands");
  }

  SmallVector<std::string, 4> Tests;
  for (const LoweredVariant *Each : Distinct)
    Tests.push_back(keyTest(*Each->Source));
  std::vector<std::string> Lines;
  for (const std::string &Test : Tests)
    Lines.push_back((Lines.empty() ? "static_assert(" : "              ") +
                    Test + (&Test == &Tests.back() ? "," : " ||"));
  Lines.emplace_back(
      "              \"hipify translated this PTX for other text\");");
  if (Distinct.size() == 1) {
    llvm::append_range(Lines, Distinct[0]->Code.Lines);
    return Lines;
  }
  for (auto [Each, Test] : llvm::zip(Distinct, Tests)) {
    Lines.push_back((Each == Distinct[0] ? "if (" : "} else if (") + Test +
                    ") {");
    appendIndented(Each->Code.Lines, Lines);
  }
  Lines.emplace_back("}");
  return Lines;
}

/// Repeats the conditional that stands inside the statement.
static Expected<std::vector<std::string>>
chooseByArm(ArrayRef<LoweredVariant> All, EditedText Edited) {
  std::vector<std::string> Lines;
  for (auto [Index, Each] : llvm::enumerate(All)) {
    const Arm *Taken = Each.Source->Taken;
    if (Index ? Taken == All[Index - 1].Source->Taken : Taken != Taken->First)
      return refuse("both a conditional and a macro give it several forms");
    Lines.push_back(
        Taken ? StringRef(Edited(Taken->Head->Text.rtrim())).ltrim().str()
              : "#else");
    llvm::append_range(Lines, Each.Code.Lines);
  }
  Lines.emplace_back("#endif");
  return Lines;
}

static Expected<Lowered> merge(ArrayRef<LoweredVariant> All,
                               EditedText Edited) {
  Lowered Result = All[0].Code;
  const Variant &First = *All[0].Source;
  bool Agree = true, IsOpenEnded = false;
  for (const LoweredVariant &Each : All) {
    Agree &= Each.Code.Lines == Result.Lines;
    IsOpenEnded |= Each.Source->IsOpenEnded && !Each.Source->Key.empty();
    if (Each.Code.Declarations != Result.Declarations)
      return refuse("its forms declare different registers");
    if (&Each != &All[0])
      llvm::append_range(Result.Rows, Each.Code.Rows);
    Result.Headers.insert(Each.Code.Headers.begin(), Each.Code.Headers.end());
    Result.ImportsCarry |= Each.Code.ImportsCarry;
  }
  Result.IsPortable &= Agree && !IsOpenEnded && !First.Taken;
  if (Agree && !IsOpenEnded)
    return Result;
  auto Lines = First.Taken ? chooseByArm(All, Edited) : chooseByKey(All);
  if (!Lines)
    return Lines.takeError();
  Result.Lines = std::move(*Lines);
  return Result;
}

/// Makes one statement of the lines, which may stand wherever `asm(...);` did.
static void enclose(Lowered &Code) {
  if (Code.Lines.empty() && Code.Declarations.empty())
    Code.Lines = {"(void)0;"};
  if (Code.Lines.size() <= 1)
    return;
  std::vector<std::string> Block{"do {"};
  appendIndented(Code.Lines, Block);
  Block.emplace_back("} while (0);");
  Code.Lines = std::move(Block);
}

Surroundings FileTranslator::surroundingsOf(const AsmStatement &Asm) const {
  const Token *Keyword = Asm.Tokens.data(), *Block = File.enclosing(Keyword);
  Surroundings Around;
  Around.IsVolatile = Asm.IsVolatile;
  Around.MayReturn = Hooks.IsInKernel(Keyword);
  Around.MayDeclare =
      !Keyword->inDirective() && Block && Block->is(tok::l_brace) &&
      Block->partner() &&
      Keyword[-1].isOneOf(tok::semi, tok::l_brace, tok::r_brace);
  Around.CarryIsReadElsewhere = SharesCarry;
  Around.MacroParameters = macroParametersAt(File, Keyword);
  for (const auto &[Variable, End] : BlockEnds)
    Around.TakenNames.insert(Variable);
  return Around;
}

Expected<Lowered> FileTranslator::lowerAll(const AsmStatement &Asm,
                                           Stringized Mode, const Scope &Before,
                                           std::string &First) {
  Expected<std::vector<Variant>> Variants =
      variantsOf(File, Asm, Mode, Hooks.Edited);
  if (!Variants)
    return Variants.takeError();
  Surroundings Around = surroundingsOf(Asm);
  std::vector<LoweredVariant> All;
  for (const Variant &Each : *Variants) {
    Expected<Program> Parsed = parse(Each.Text, Each.Operands, Before);
    if (!Parsed)
      return Parsed.takeError();
    if (First.empty() && !Parsed->Instructions.empty())
      First = Parsed->Instructions[0].spelling();
    Around.ClobbersMemory = Each.ClobbersMemory;
    Expected<Lowered> Code = lower(*Parsed, Each.Operands, Around);
    if (Code) {
      All.push_back({&Each, std::move(*Code)});
      continue;
    }
    // A macro's definition for 32-bit hosts is never in force: ROCm has none.
    bool MaySkip = !Each.Taken && (!All.empty() || &Each != &Variants->back());
    if (Error Failure = llvm::handleErrors(
            Code.takeError(), [&](std::unique_ptr<Refusal> Why) -> Error {
              if (MaySkip && Why->Reason == NarrowAddress)
                return Error::success();
              return Error(std::move(Why));
            }))
      return Failure;
  }
  return merge(All, Hooks.Edited);
}

Statement FileTranslator::translate(const AsmStatement &Asm) {
  const Token *Keyword = Asm.Tokens.data();
  bool IsCode = !Keyword->inDirective();
  if (IsCode) {
    for (auto It = BlockEnds.begin(); It != BlockEnds.end();)
      It = It->second < Keyword ? BlockEnds.erase(It) : std::next(It);
    llvm::erase_if(Left.Registers, [&](const Register &Each) {
      return !BlockEnds.count(Each.Variable);
    });
  }

  Statement Result{Asm};
  for (Stringized Mode : {Stringized::AsNumber, Stringized::ByUse}) {
    Result.Instruction.clear();
    Expected<Lowered> Code =
        lowerAll(Asm, Mode, IsCode ? Left : Scope(), Result.Instruction);
    if (Code) {
      Result.Code = std::move(*Code);
      break;
    }
    llvm::handleAllErrors(Code.takeError(), [&](const Refusal &Why) {
      Result.Reason = Why.Reason;
      Result.Instruction = Why.Instruction;
    });
  }
  if (!Result.Code)
    return Result;

  Result.Code->IsPortable &= !IsCode || Result.Code->After.Depth == Left.Depth;
  enclose(*Result.Code);
  if (IsCode) {
    Left = Result.Code->After;
    for (const Register &Each : Left.Registers)
      if (!BlockEnds.count(Each.Variable))
        BlockEnds[Each.Variable] = File.enclosing(Keyword)->partner();
  }
  return Result;
}

std::vector<Statement> translate(const ParsedFile &File,
                                 ArrayRef<AsmStatement> Statements,
                                 const FileHooks &Hooks) {
  const auto TranslateAll = [&](bool SharesCarry) {
    FileTranslator Translator(File, Hooks, SharesCarry);
    std::vector<Statement> Result;
    for (const AsmStatement &Asm : Statements)
      Result.push_back(Translator.translate(Asm));
    return Result;
  };
  std::vector<Statement> Result = TranslateAll(false);
  if (llvm::any_of(Result, [](const Statement &Each) {
        return Each.Code && Each.Code->ImportsCarry;
      }))
    return TranslateAll(true);
  return Result;
}

} // namespace hipify::ptx
