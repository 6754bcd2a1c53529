//===- Asm.cpp - GNU asm statements ---------------------------------------===//

#include "Macros.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

namespace hipify::ptx {

static constexpr StringRef Keywords[] = {"asm", "__asm__", "__asm"};
static constexpr size_t MaxCombinations = 256;

static bool isKeyword(const Token &Tok) {
  return Tok.isIdentifier() && llvm::is_contained(Keywords, Tok.text());
}

static TokenRange templateOf(const AsmStatement &Asm) {
  return contents(Asm.Open).take_until([](const Token &Tok) {
    return Tok.isOneOf(tok::colon, tok::coloncolon);
  });
}

std::string AsmStatement::literalText() const {
  std::string Joined;
  for (const Token &Tok : templateOf(*this))
    if (Tok.isString())
      Joined += literalContents(Tok.text());
  return llvm::join(llvm::split(Joined, "%%"), "%");
}

bool AsmStatement::isLiteral() const {
  return llvm::all_of(templateOf(*this),
                      [](const Token &Tok) { return Tok.isString(); });
}

std::optional<AsmStatement> readAsm(const Token *Keyword) {
  // Any other word than `inline` is `volatile`, or a macro that may be.
  const Token *Open = Keyword + 1;
  bool IsVolatile = !isKeyword(*Keyword);
  for (; Open->isIdentifier() && !isKeyword(*Open) && Open < Keyword + 3;
       ++Open)
    IsVolatile |= !Open->is("inline");
  if (startsDirective(Keyword) || !Open->is(tok::l_paren) ||
      Open->partner() <= Open + 1)
    return std::nullopt;
  return AsmStatement{TokenRange(Keyword, Open->partner() + 1), Open,
                      IsVolatile};
}

std::vector<AsmStatement> findAsmStatements(const ParsedFile &File) {
  SmallVector<StringRef, 4> Starts(std::begin(Keywords), std::end(Keywords));
  std::vector<AsmStatement> Found;
  for (size_t Index = 0; Index < Starts.size(); ++Index)
    for (const Token *Use : File.uses(Starts[Index])) {
      if (std::optional<AsmStatement> Asm = readAsm(Use))
        Found.push_back(*Asm);
      // #define ASM asm volatile
      else if (isKeyword(*Use) && Use[-1].isIdentifier() &&
               startsDirective(Use - 1) && (Use[1].isEnd() || Use[2].isEnd()) &&
               !llvm::is_contained(Starts, Use[-1].text()))
        Starts.push_back(Use[-1].text());
    }
  llvm::sort(Found, [](const AsmStatement &A, const AsmStatement &B) {
    return A.Open->text().begin() < B.Open->text().begin();
  });
  return Found;
}

namespace {

/// Makes the variant for one combination of choices.
class VariantReader {
public:
  VariantReader(const ParsedFile &File, const AsmStatement &Asm,
                Stringized Mode, EditedText Edited, Choices &Chooser)
      : File(File), Asm(Asm), Edited(Edited), Chooser(Chooser),
        Parameters(macroParametersAt(File, Asm.Open)),
        Expander(File, Asm.Tokens.data(), Mode, Chooser) {}

  Expected<Variant> run() &&;

private:
  Expected<Pieces> piecesInArm();
  Pieces expanded(ArrayRef<Piece> Rest);
  std::string textOf(ArrayRef<Piece> Expression) const;
  AsmOperand operandFor(ArrayRef<Piece> Expression) const;
  Error unknown(const Piece &Found) const;
  Error readOperand(ArrayRef<Piece> &Rest, bool IsOutput);

  const ParsedFile &File;
  const AsmStatement &Asm;
  EditedText Edited;
  Choices &Chooser;
  SmallVector<StringRef, 8> Parameters;
  MacroExpander Expander;
  Variant Result;
};

} // namespace

/// The statement's tokens, less those in the arms that are not chosen.
Expected<Pieces> VariantReader::piecesInArm() {
  TokenRange Inside = contents(Asm.Open);
  if (!holdsDirective(Asm.Tokens.drop_front()))
    return piecesOf(Inside);

  const Arm *Outer = File.armAt(Asm.Tokens.front().text()), *First = nullptr;
  bool IsSimple = File.armAt(Asm.Tokens.back().text()) == Outer &&
                  File.armAt(Asm.Open->text()) == Outer;
  for (const Token &Tok : Inside)
    if (const Arm *Own = File.armAt(Tok.text()); Own != Outer) {
      IsSimple &=
          Own && Own->Parent == Outer && (!First || First == Own->First) &&
          startsWithin(Own->First->Head->Text, hipify::textOf(Asm.Tokens));
      First = Own ? Own->First : nullptr;
    }
  if (!IsSimple || !First)
    return refuse("it has other directives inside than one conditional");

  SmallVector<const Arm *, 4> Arms;
  for (const Arm *A = First; A; A = A->Next)
    Arms.push_back(A);
  if (Arms.back()->Head->What != Directive::Kind::Else)
    Arms.push_back(nullptr);
  Result.Taken = Arms[Chooser.choose(First, Arms.size())];
  Pieces Kept = piecesOf(Inside);
  llvm::erase_if(Kept, [&](const Piece &Each) {
    const Arm *Own = File.armAt(Each.Source->text());
    return Own != Outer && Own != Result.Taken;
  });
  return Kept;
}

/// Each macro that gives only strings also becomes a part of the key.
Pieces VariantReader::expanded(ArrayRef<Piece> Rest) {
  Pieces All;
  std::set<std::string> InKey;
  while (!Rest.empty() && !Expander.IsTooLarge) {
    ArrayRef<Piece> Before = Rest;
    size_t Numbers = Expander.Numbers.size();
    Pieces Next = Expander.takeExpansion(Rest);
    if (!Before[0].isString() && Numbers == Expander.Numbers.size() &&
        llvm::all_of(Next, [](const Piece &Each) { return Each.isString(); })) {
      std::string Spelling = spell(TokenRange(
          Before[0].Source, Before.drop_back(Rest.size()).back().Source + 1));
      if (InKey.insert(Spelling).second) {
        Result.KeyValue += Result.Key.empty() ? "" : "|";
        Result.Key += (Result.Key.empty() ? "\"\" " : " \"|\" ") + Spelling;
        for (const Piece &Each : Next)
          Result.KeyValue += literalContents(Each.Text);
      }
    }
    llvm::append_range(All, Next);
  }
  return All;
}

std::string VariantReader::textOf(ArrayRef<Piece> Expression) const {
  std::string Text;
  while (!Expression.empty()) {
    // A run of neighbours in the file keeps its spacing and its edits.
    const Token *Start = Expression[0].Source;
    size_t Length = 1;
    while (Start && Length < Expression.size() &&
           Expression[Length].Source == Start + Length &&
           !Start[Length].followsDirective())
      ++Length;
    std::string Run = Expression[0].Text;
    if (Start) {
      TokenRange Tokens(Start, Length);
      Run = Edited(hipify::textOf(Tokens));
      if (Run == hipify::textOf(Tokens))
        Run = spell(Tokens);
    }
    bool IsTight = Text.empty() || StringRef("([.").contains(Text.back()) ||
                   StringRef(Run).find_first_of("()[].,") == 0;
    Text += (IsTight ? "" : " ") + Run;
    Expression = Expression.drop_front(Length);
  }
  return Text;
}

AsmOperand VariantReader::operandFor(ArrayRef<Piece> Expression) const {
  AsmOperand Operand;
  Operand.Text = textOf(Expression);
  int Depth = 0;
  const Piece *Previous = nullptr;
  for (const Piece &Each : Expression) {
    bool Opens = llvm::is_contained({tok::l_paren, tok::l_square, tok::l_brace},
                                    Each.Kind);
    Depth -= llvm::is_contained({tok::r_paren, tok::r_square, tok::r_brace},
                                Each.Kind);
    bool IsOpaque =
        Each.isName() && (llvm::is_contained(Parameters, Each.Text) ||
                          Expander.isMacro(Each.Text));
    bool IsCall = Each.Kind == tok::l_paren && Previous &&
                  (Previous->isName() || Previous->Kind == tok::greater ||
                   Previous->Kind == tok::r_square);
    Operand.IsPure &= !IsOpaque && !IsCall && Each.Kind != tok::plusplus &&
                      Each.Kind != tok::minusminus &&
                      !(Each.Source && isAssignment(*Each.Source));
    if (Depth == 0) {
      // `(T)x` is a cast, and `(p)[0]` is postfix.
      bool FollowsBracket = Previous && Previous->Kind == tok::r_paren &&
                            (Each.isName() || Each.Kind == tok::l_paren ||
                             Each.Kind == tok::numeric_constant);
      Operand.HasComma |= Each.Kind == tok::comma;
      Operand.IsPostfix &=
          !IsOpaque && !FollowsBracket &&
          llvm::is_contained({tok::raw_identifier, tok::numeric_constant,
                              tok::period, tok::arrow, tok::l_square,
                              tok::r_square, tok::l_paren, tok::r_paren},
                             Each.Kind);
    }
    Depth += Opens;
    Previous = &Each;
  }
  return Operand;
}

Error VariantReader::unknown(const Piece &Found) const {
  if (llvm::is_contained(Parameters, Found.Text))
    return refuse("the text of the macro's parameter '" + Found.Text +
                  "' is not known in this file");
  if (Found.isName())
    return refuse("the macro '" + Found.Text + "' is not defined in this file");
  return refuse("cannot read the statement at '" + Found.Text + "'");
}

/// Reads `[name] "=r"(x)`.
Error VariantReader::readOperand(ArrayRef<Piece> &Rest, bool IsOutput) {
  const Piece &Start = Rest[0];
  std::string Name, Constraint;
  if (Rest.size() > 3 && Rest[0].Kind == tok::l_square &&
      Rest[2].Kind == tok::r_square) {
    Name = Rest[1].Text;
    Rest = Rest.drop_front(3);
  }
  if (Rest[0].isName() && !IsOutput &&
      !llvm::is_contained(Parameters, Rest[0].Text)) {
    Constraint = "?";
    Rest = Rest.drop_front();
  }
  while (!Rest.empty() && Rest[0].isString())
    Constraint += literalContents(Rest.consume_front().Text);
  if (Rest.empty() || Constraint.empty() || Rest[0].Kind != tok::l_paren)
    return unknown(Rest.empty() || Constraint == "?" ? Start : Rest[0]);
  size_t Length = bracketLength(Rest);
  ArrayRef<Piece> Whole = Rest.take_front(Length);
  if (Length < 3 ||
      llvm::any_of(Whole, [](const Piece &Each) { return Each.IsFromUse; }))
    return refuse("its operands are arguments of the macro that holds it");

  AsmOperand Operand = operandFor(Whole.drop_front().drop_back());
  Rest = Rest.drop_front(Length);
  StringRef Class = StringRef(Constraint).ltrim("=+&");
  if (Class.size() != 1 || !StringRef("chrlfdni?").contains(Class[0]))
    return refuse("the constraint \"" + Constraint + "\" is not translated");
  Operand.Class = Class[0] == 'i' ? 'n' : Class[0];
  Operand.Name = Name;
  if (IsOutput)
    Operand.Access = StringRef(Constraint).contains('+')
                         ? AsmOperand::Use::InOut
                         : AsmOperand::Use::Out;
  Result.Operands.push_back(std::move(Operand));
  return Error::success();
}

Expected<Variant> VariantReader::run() && {
  Expected<Pieces> Written = piecesInArm();
  if (!Written)
    return Written.takeError();
  Pieces All = expanded(*Written);
  if (Expander.IsTooLarge)
    return refuse("its macros expand to too much text");

  enum { Template, Outputs, Inputs, Clobbers };
  size_t Section = Template;
  for (ArrayRef<Piece> Rest = All; !Rest.empty();) {
    const Piece &Next = Rest[0];
    if (Next.Kind == tok::colon || Next.Kind == tok::coloncolon) {
      Section += Next.Kind == tok::colon ? 1 : 2;
    } else if (Section == Template) {
      if (!Next.isString())
        return unknown(Next.Kind == tok::hash && Rest.size() > 1 ? Rest[1]
                                                                 : Next);
      Result.Text += literalContents(Next.Text);
    } else if (Section >= Clobbers) {
      Result.ClobbersMemory |= Next.isName() || Next.Text == "\"memory\"";
    } else if (Next.Kind != tok::comma) {
      if (Error Failure = readOperand(Rest, Section == Outputs))
        return Failure;
      continue;
    }
    Rest = Rest.drop_front();
  }
  for (auto [Index, Number] : llvm::enumerate(Expander.Numbers)) {
    AsmOperand &Added = Result.Operands.emplace_back(operandFor(Number));
    Added.Class = 'n';
    Added.Name = "hipify_" + llvm::utostr(Index);
  }
  Result.IsOpenEnded = Expander.IsOpenEnded;
  return std::move(Result);
}

Expected<std::vector<Variant>> variantsOf(const ParsedFile &File,
                                          const AsmStatement &Asm,
                                          Stringized Mode, EditedText Edited) {
  std::vector<Variant> Variants;
  Choices Chooser;
  do {
    if (Variants.size() == MaxCombinations)
      return refuse("its macros give it too many forms");
    Expected<Variant> Next =
        VariantReader(File, Asm, Mode, Edited, Chooser).run();
    if (!Next)
      return Next.takeError();
    Variants.push_back(std::move(*Next));
  } while (Chooser.next());
  return Variants;
}

} // namespace hipify::ptx
