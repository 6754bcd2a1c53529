//===- Nester.cpp - Pairs brackets across the arms of conditionals --------===//
//
// Each arm starts with the brackets that were open at the #if, and after the
// #endif those of the first live arm stay open. So a function with one head in
// each arm and a single closing brace is balanced.
//
//===----------------------------------------------------------------------===//

#include "Tokenizer.h"
#include <optional>

namespace hipify {

static bool isPair(const Token &Open, const Token &Close) {
  static_assert(tok::r_paren == tok::l_paren + 1 &&
                tok::r_square == tok::l_square + 1 &&
                tok::r_brace == tok::l_brace + 1);
  return Close.kind() == Open.kind() + 1;
}

static bool isSwitchedOff(const Arm &A) {
  TokenRange Condition = A.Head->Operands;
  return Condition.size() == 1 && Condition.front().text() == "0";
}

class Nester {
public:
  explicit Nester(ParsedFile &File) : File(File) {}

  StringRef run(const BracketList &Brackets) {
    File.CodeOpenings.reserve(Brackets.size() / 2);
    File.ArmAfter.reserve(File.Directives.size());
    const uint32_t *Next = Brackets.begin();
    auto ReadCodeUpTo = [&](const Token *End) {
      for (;
           Next != Brackets.end() && &File.Code[*Next] < End && TooDeep.empty();
           ++Next)
        if (!step(Code, File.Code[*Next]) && !SwitchedOff)
          noteUnbalanced(File.Code[*Next].text());
    };

    for (Directive &Line : File.Directives) {
      ReadCodeUpTo(Line.NextCode);
      readDirective(Line);
      if (!TooDeep.empty())
        return TooDeep;
    }
    ReadCodeUpTo(&File.Code.back());

    for (; !Open.empty(); Open.pop_back()) {
      noteUnbalanced(Open.back().Current->Head->Text);
      endArm(File.Text.end());
    }
    if (Code.Top >= 0)
      noteUnbalanced(Code.List[Code.Top].Bracket->text());
    for (auto [Twin, Original] : llvm::reverse(Twins))
      if (const Token *Close = Original->partner(); Close && Close > Twin)
        writable(Twin)->setPartner(Close);
    return TooDeep;
  }

private:
  /// The open brackets: a chain of parents in List, so a copy is two numbers.
  struct Stack {
    std::vector<ParsedFile::Opening> &List;
    int Top = -1;
    unsigned Depth = 0;
  };
  struct Mark {
    int Top;
    unsigned Depth;
  };
  struct Conditional {
    Arm *Current;
    Mark AtStart;
    std::optional<Mark> AfterFirstLiveArm;
  };

  static Token *writable(const Token *Tok) { return const_cast<Token *>(Tok); }

  void noteUnbalanced(StringRef At) {
    if (File.Unbalanced.empty())
      File.Unbalanced = At;
  }

  /// Returns false if \p Bracket closes nothing.
  bool step(Stack &S, Token &Bracket) {
    if (Bracket.opens()) {
      S.List.push_back({&Bracket, S.Top});
      S.Top = S.List.size() - 1;
      if (++S.Depth > MaxNesting)
        TooDeep = Bracket.text();
      return true;
    }
    // A brace also ends the brackets that were left open inside it.
    bool IsClean = true;
    while (S.Top >= 0 && !isPair(*S.List[S.Top].Bracket, Bracket) &&
           Bracket.is(tok::r_brace)) {
      pop(S);
      IsClean = false;
    }
    if (S.Top < 0 || !isPair(*S.List[S.Top].Bracket, Bracket))
      return false;
    Token *Partner = writable(S.List[S.Top].Bracket);
    Bracket.setPartner(Partner);
    if (!Partner->partner() && (!SwitchedOff || Partner >= SwitchedOffFrom))
      Partner->setPartner(&Bracket);
    pop(S);
    return IsClean;
  }

  static void pop(Stack &S) {
    S.Top = S.List[S.Top].Parent;
    --S.Depth;
  }

  void goTo(Mark M) {
    Code.Top = M.Top;
    Code.Depth = M.Depth;
  }

  void beginArm(const Directive &Head) {
    Conditional &C = Open.back();
    Arm &New = File.Arms.emplace_back();
    New = {&Head, {}, Head.Parent, C.Current ? C.Current->First : &New};
    if (C.Current)
      C.Current->Next = &New;
    C.Current = &New;
    if (isSwitchedOff(New) && !SwitchedOff++)
      SwitchedOffFrom = Head.NextCode;
  }

  void endArm(const char *End) {
    Conditional &C = Open.back();
    C.Current->Body = slice(C.Current->Head->Text.end(), End);
    if (isSwitchedOff(*C.Current)) {
      --SwitchedOff;
    } else if (!C.AfterFirstLiveArm) {
      C.AfterFirstLiveArm = {Code.Top, Code.Depth};
    } else if (C.AfterFirstLiveArm->Depth == Code.Depth) {
      for (int A = Code.Top, B = C.AfterFirstLiveArm->Top; A != B;
           A = Code.List[A].Parent, B = Code.List[B].Parent)
        if (Code.List[A].Bracket >= C.Current->Head->NextCode)
          Twins.emplace_back(Code.List[A].Bracket, Code.List[B].Bracket);
    }
    goTo(C.AtStart);
  }

  void readDirective(Directive &Line) {
    using Kind = Directive::Kind;
    Stack Own{File.DirectiveOpenings};
    for (const Token &Tok : Line.Operands)
      if (Tok.isBracket() && Line.What != Kind::Message)
        step(Own, *writable(&Tok));

    Line.Parent = Open.empty() ? nullptr : Open.back().Current;
    if (Line.What <= Kind::Ifndef) {
      Open.push_back({nullptr, {Code.Top, Code.Depth}, std::nullopt});
      beginArm(Line);
      if (Open.size() > MaxNesting)
        TooDeep = Line.Text;
    } else if (Line.What <= Kind::Endif && Open.empty()) {
      noteUnbalanced(Line.Text);
    } else if (Line.What <= Kind::Endif) {
      Line.Parent = Line.Parent->Parent;
      endArm(Line.Text.begin());
      if (Line.What == Kind::Endif) {
        goTo(Open.back().AfterFirstLiveArm.value_or(Open.back().AtStart));
        Open.pop_back();
      } else {
        beginArm(Line);
      }
    }
    File.ArmAfter.push_back(Open.empty() ? nullptr : Open.back().Current);
  }

  ParsedFile &File;
  Stack Code{File.CodeOpenings};
  std::vector<Conditional> Open;
  /// A bracket that a later arm leaves open, and its like in the first arm.
  std::vector<std::pair<const Token *, const Token *>> Twins;
  /// How many `#if 0` arms are open, and where the outermost began. They often
  /// hold prose or half of a function.
  unsigned SwitchedOff = 0;
  const Token *SwitchedOffFrom = nullptr;
  StringRef TooDeep;
};

StringRef nest(ParsedFile &File, const BracketList &Brackets) {
  return Nester(File).run(Brackets);
}

} // namespace hipify
