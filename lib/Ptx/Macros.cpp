//===- Macros.cpp - Expands the macros in an asm statement ----------------===//

#include "Macros.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify::ptx {

/// Macros that double their text at each level stop at this many pieces.
static constexpr size_t MaxSteps = 1 << 16;
static constexpr size_t MaxDepth = 32;

Pieces piecesOf(TokenRange Tokens) {
  Pieces Result;
  for (const Token &Tok : Tokens)
    Result.push_back({Tok.kind(), Tok.text().str(), &Tok});
  return Result;
}

size_t bracketLength(ArrayRef<Piece> Rest) {
  int Depth = 0;
  for (auto [Index, Each] : llvm::enumerate(Rest)) {
    Depth += (Each.Kind == tok::l_paren) - (Each.Kind == tok::r_paren);
    if (Depth == 0)
      return Index + 1;
  }
  return Rest.size();
}

std::string literalContents(StringRef Spelling) {
  auto [Prefix, Rest] = Spelling.split('"');
  if (Prefix.ends_with("R"))
    return Rest.split('(').second.rsplit(')').first.str();
  std::string Text;
  for (Rest = Rest.rsplit('"').first; !Rest.empty(); Rest = Rest.drop_front()) {
    if (Rest[0] != '\\' || Rest.size() == 1) {
      Text += Rest[0];
      continue;
    }
    Rest = Rest.drop_front(Rest.starts_with("\\\r\n") ? 2 : 1);
    if (Rest[0] == 'n' || Rest[0] == 't' || Rest[0] == 'r')
      Text += Rest[0] == 'n' ? '\n' : Rest[0] == 't' ? '\t' : '\r';
    else if (Rest[0] != '\n')
      Text += Rest[0];
  }
  return Text;
}

size_t Choices::choose(const void *Topic, size_t Count) {
  for (const Choice &Each : Made)
    if (Each.Topic == Topic)
      return Each.Index;
  Made.push_back({Topic, 0, Count});
  return 0;
}

bool Choices::next() {
  while (!Made.empty() && ++Made.back().Index >= Made.back().Count)
    Made.pop_back();
  return !Made.empty();
}

static SmallVector<StringRef, 8> parametersOf(const Directive &Macro) {
  SmallVector<StringRef, 8> Names;
  if (Macro.What != Directive::Kind::Define || !Macro.isFunctionLike())
    return Names;
  for (const Token &Tok : Macro.macroParameters())
    if (Tok.isIdentifier())
      Names.push_back(Tok.text());
    else if (Tok.is(tok::ellipsis) && !(&Tok)[-1].isIdentifier())
      Names.push_back("__VA_ARGS__");
  return Names;
}

SmallVector<StringRef, 8> macroParametersAt(const ParsedFile &File,
                                            const Token *Tok) {
  if (!Tok->inDirective())
    return {};
  return parametersOf(*File.directiveAt(Tok->text()));
}

/// Binds \p Parameters to the arguments of \p Call, which is in parentheses.
/// The last parameter takes all that are left.
static std::map<StringRef, Pieces> bindArguments(ArrayRef<StringRef> Parameters,
                                                 ArrayRef<Piece> Call) {
  std::map<StringRef, Pieces> Bound;
  ArrayRef<Piece> Rest =
      Call.size() < 2 ? ArrayRef<Piece>() : Call.drop_front().drop_back();
  for (const StringRef &Name : Parameters) {
    Pieces &Argument = Bound[Name];
    while (!Rest.empty()) {
      if (Rest[0].Kind == tok::comma && &Name != &Parameters.back()) {
        Rest = Rest.drop_front();
        break;
      }
      size_t Length = Rest[0].Kind == tok::l_paren ? bracketLength(Rest) : 1;
      llvm::append_range(Argument, Rest.take_front(Length));
      Rest = Rest.drop_front(Length);
    }
  }
  return Bound;
}

MacroExpander::MacroExpander(const ParsedFile &File, const Token *At,
                             Stringized Mode, Choices &Chooser)
    : File(File), At(At), Mode(Mode), Chooser(Chooser),
      Holder(At->inDirective() ? File.directiveAt(At->text()) : nullptr),
      Parameters(macroParametersAt(File, At)) {}

static bool encloses(const Arm *Outer, const Arm *Inner) {
  while (Inner && Inner != Outer)
    Inner = Inner->Parent;
  return Inner == Outer;
}

/// Those that may be in force at the statement. In a macro, that is any.
SmallVector<const Directive *, 2>
MacroExpander::definitions(StringRef Name) const {
  SmallVector<const Directive *, 2> Found;
  if (llvm::is_contained(Parameters, Name))
    return Found;
  for (const Token *Use : File.uses(Name)) {
    if (!Holder && Use->text().begin() > At->text().begin())
      break;
    const Directive *Line =
        startsDirective(Use) ? File.directiveAt(Use->text()) : nullptr;
    if (!Line || Line->What != Directive::Kind::Define)
      continue;
    if (!Holder && encloses(Line->Parent, File.armAt(At->text())))
      Found.clear();
    Found.push_back(Line);
  }
  return Found;
}

const Directive *MacroExpander::chosenDefinition(StringRef Name) {
  SmallVector<const Directive *, 2> Found = definitions(Name);
  if (Found.empty())
    return nullptr;
  // One definition under a condition, as `#ifndef NAME`, is only a default.
  IsOpenEnded |= Found.size() == 1 && Found[0]->Parent != File.includeGuard() &&
                 !encloses(Found[0]->Parent, File.armAt(At->text()));
  return Found[Chooser.choose(Found[0], Found.size())];
}

std::vector<MacroExpander::Arguments> MacroExpander::usesOfHolder() const {
  std::vector<Arguments> Uses;
  for (const Token *Use : File.uses(Holder->macroName()))
    if (!startsDirective(Use) && Use[1].is(tok::l_paren) && Use[1].partner()) {
      Pieces Call = piecesOf(TokenRange(Use + 1, Use[1].partner() + 1));
      for (Piece &Each : Call)
        Each.IsFromUse = true;
      Uses.push_back(bindArguments(Parameters, Call));
    }
  return Uses;
}

static bool startsNumber(tok::TokenKind Kind) {
  return llvm::is_contained({tok::numeric_constant, tok::l_paren, tok::minus},
                            Kind);
}

/// Whether \p Argument has a name whose text may vary, and nothing in the file
/// says that it is not a number.
bool MacroExpander::isNumber(ArrayRef<Piece> Argument) const {
  bool Varies = false;
  for (const Piece &Each : Argument) {
    if (!Each.isName())
      continue;
    if (llvm::is_contained(Parameters, Each.Text)) {
      for (const Arguments &Use : usesOfHolder())
        if (const Pieces &Given = Use.at(Each.Text);
            !Each.IsPrescanned &&
            (Given.empty() || !startsNumber(Given[0].Kind)))
          return false;
    } else if (!Each.IsPrescanned ||
               llvm::any_of(definitions(Each.Text), [](const Directive *Macro) {
                 return !startsNumber(Macro->macroBody().begin()->kind());
               })) {
      return false;
    }
    Varies = true;
  }
  return Varies;
}

Piece MacroExpander::stringize(ArrayRef<Piece> Argument) {
  if (Mode == Stringized::AsNumber && isNumber(Argument)) {
    Numbers.emplace_back(Argument.begin(), Argument.end());
    return {tok::string_literal,
            "\"%[hipify_" + llvm::utostr(Numbers.size() - 1) + "]\""};
  }
  Pieces Expanded;
  if (!Argument.empty() && Argument[0].IsPrescanned)
    expand(Argument, /*InsideBrackets=*/true, Expanded);
  else
    Expanded = Argument.vec();

  std::string Text = "\"";
  const char *End = nullptr;
  for (const Piece &Each : Expanded) {
    // It has no text until the macro is used.
    if (Each.isName() && !Each.IsFromUse &&
        llvm::is_contained(Parameters, Each.Text))
      return Each;
    if (End && Each.Source && Each.Source->text().begin() != End)
      Text += ' ';
    End = Each.Source ? Each.Source->text().end() : nullptr;
    for (char C : Each.Text)
      Text += C == '"' || C == '\\' ? std::string{'\\', C} : std::string(1, C);
  }
  Steps += Text.size();
  return {tok::string_literal, Text + '"'};
}

Pieces MacroExpander::substitute(ArrayRef<Piece> Body, const Arguments &Given) {
  const auto ArgumentAt = [&](size_t Index) -> const Pieces * {
    auto Found = Index < Body.size() && Body[Index].isName()
                     ? Given.find(Body[Index].Text)
                     : Given.end();
    return Found == Given.end() ? nullptr : &Found->second;
  };
  Pieces Result;
  bool Pastes = false;
  for (size_t Index = 0; Index < Body.size() && Steps < MaxSteps; ++Index) {
    if (Body[Index].Kind == tok::hashhash) {
      Pastes = !Result.empty();
      continue;
    }
    Pieces Next{Body[Index]};
    if (Body[Index].Kind == tok::hash && ArgumentAt(Index + 1)) {
      Next = {stringize(*ArgumentAt(++Index))};
    } else if (const Pieces *Argument = ArgumentAt(Index)) {
      Next = *Argument;
      // Marked for the next macro, whose `#` then sees the expansion.
      for (Piece &Each : Next)
        Each.IsPrescanned = true;
    }
    Steps += Next.size();
    ArrayRef<Piece> Added = Next;
    if (std::exchange(Pastes, false) && !Added.empty()) {
      Result.back().Text += Added.consume_front().Text;
      Result.back().Source = nullptr;
      Steps += Result.back().Text.size();
    }
    llvm::append_range(Result, Added);
  }
  return Result;
}

/// At the statement's own level, parentheses hold an operand's C++, which
/// stays as it is.
void MacroExpander::expand(ArrayRef<Piece> Rest, bool InsideBrackets,
                           Pieces &Out) {
  while (!Rest.empty()) {
    IsTooLarge |= ++Steps > MaxSteps || Active.size() > MaxDepth;
    if (IsTooLarge)
      return;
    const Directive *Macro =
        Rest[0].isName() ? chosenDefinition(Rest[0].Text) : nullptr;
    bool IsCalled = Rest.size() > 1 && Rest[1].Kind == tok::l_paren;
    if (!Macro || llvm::is_contained(Active, Macro) ||
        (Macro->isFunctionLike() && !IsCalled)) {
      size_t Length = !InsideBrackets && Rest[0].Kind == tok::l_paren
                          ? bracketLength(Rest)
                          : 1;
      llvm::append_range(Out, Rest.take_front(Length));
      Rest = Rest.drop_front(Length);
      continue;
    }
    Rest = Rest.drop_front();
    size_t Length = Macro->isFunctionLike() ? bracketLength(Rest) : 0;
    Pieces Body = substitute(
        piecesOf(Macro->macroBody()),
        bindArguments(parametersOf(*Macro), Rest.take_front(Length)));
    Rest = Rest.drop_front(Length);
    Active.push_back(Macro);
    expand(Body, InsideBrackets, Out);
    Active.pop_back();
  }
}

Pieces MacroExpander::takeExpansion(ArrayRef<Piece> &Rest) {
  const Directive *Macro =
      Rest[0].isName() ? chosenDefinition(Rest[0].Text) : nullptr;
  size_t Length = 1;
  if (Rest[0].Kind == tok::l_paren)
    Length = bracketLength(Rest);
  else if (Rest[0].Kind == tok::hash)
    Length = 2;
  else if (Macro && Macro->isFunctionLike() && Rest.size() > 1 &&
           Rest[1].Kind == tok::l_paren)
    Length += bracketLength(Rest.drop_front());
  Pieces Taken = Rest.take_front(Length).vec();
  Rest = Rest.drop_front(Taken.size());

  bool HasParameter = Taken[0].Kind != tok::l_paren &&
                      llvm::any_of(Taken, [&](const Piece &Each) {
                        return llvm::is_contained(Parameters, Each.Text);
                      });
  if (HasParameter) {
    std::vector<Arguments> Uses;
    if (Mode == Stringized::ByUse)
      Uses = usesOfHolder();
    if (!Uses.empty()) {
      IsOpenEnded = true;
      Taken =
          substitute(Taken, Uses[Chooser.choose(&Holder->Text, Uses.size())]);
    } else if (Taken.size() == 2 && Taken[0].Kind == tok::hash) {
      return {stringize(Taken.back())};
    }
  }
  Pieces Out;
  expand(Taken, /*InsideBrackets=*/false, Out);
  return Out;
}

} // namespace hipify::ptx
