//===- ExpressionTypes.cpp - The types of expressions ---------------------===//

#include "Keywords.h"
#include "hipify/Syntax/Expressions.h"
#include "hipify/Syntax/Resolver.h"
#include "clang/Basic/OperatorPrecedence.h"

namespace hipify {

using Kind = Declaration::Kind;
namespace prec = clang::prec;

static ValueType literalType(const Token &Literal) {
  if (Literal.isString())
    return Type{"char", 1};
  if (!Literal.is(tok::numeric_constant))
    return ValueType::named("char");
  std::string Lower = Literal.text().lower();
  StringRef Text = Lower;
  if (Text.contains('_'))
    return {};
  if (Text.find_first_of(Text.starts_with("0x") ? "p" : ".e") !=
      StringRef::npos)
    return ValueType::named(Text.ends_with("f") ? "float" : "double");
  if (Text.contains('l'))
    return ValueType::named(Text.contains('u') ? "unsigned long" : "long");
  return ValueType::named(Text.contains('u') ? "unsigned" : "int");
}

/// C's usual arithmetic conversions.
static ValueType commonNumber(const ValueType &A, const ValueType &B) {
  static constexpr StringRef ByRank[] = {"number",        "double", "float",
                                         "unsigned long", "long",   "unsigned"};
  return ValueType::anyOf(A.choices(), [&](const Type &X) {
    return ValueType::anyOf(B.choices(), [&](const Type &Y) {
      for (StringRef Name : ByRank)
        if (X.Name == Name || Y.Name == Name)
          return ValueType::named(Name);
      return ValueType::named("int");
    });
  });
}

static bool isPointer(const ValueType &Value) {
  return Value.isAlways([](const Type &T) { return T.Pointers > 0; });
}

static ValueType binaryType(const Token &Operator, prec::Level Level,
                            const ValueType &Left, const ValueType &Right) {
  if (Level == prec::Assignment)
    return Left;
  if (Level == prec::LogicalAnd || Level == prec::LogicalOr)
    return ValueType::named("bool");
  bool AreNumbers = Left.isNumber() && Right.isNumber();
  if (Level == prec::Equality || Level == prec::Relational)
    return AreNumbers || isPointer(Left) ? ValueType::named("bool")
                                         : ValueType();
  if (AreNumbers)
    return commonNumber(Left, Level == prec::Shift ? Left : Right);
  // A pointer or a class that is offset or scaled keeps its type. A product of
  // two vectors may be a dot product, and stays unknown.
  if (Level != prec::Additive && Level != prec::Multiplicative)
    return {};
  if (Left.isNumber() || Right.isNumber())
    return Left.isNumber() ? Right : Left;
  if (Level == prec::Multiplicative || Left.choices() != Right.choices())
    return {};
  return isPointer(Left) && Operator.is(tok::minus) ? ValueType::named("long")
                                                    : Left;
}

/// Reads one expression from left to right, by precedence climbing.
class ExpressionTyper {
public:
  ExpressionTyper(const Resolver &Names, TokenRange Tokens)
      : Names(Names), Tok(Tokens.begin()), End(Tokens.end()) {}

  ValueType run() {
    ValueType Result = binary(prec::Assignment);
    return Tok == End && !HasFailed ? Result : ValueType();
  }

private:
  template <class... Ts> bool at(const Ts &...Choices) const {
    return Tok < End && Tok->isOneOf(Choices...);
  }

  ValueType fail() {
    HasFailed = true;
    Tok = End;
    return {};
  }

  void skipBrackets() {
    if (Tok->partner() && Tok->partner() < End)
      Tok = Tok->nextSibling();
    else
      fail();
  }

  /// Steps over the brackets that start here, and returns what they hold.
  TokenRange takeBrackets() {
    const Token *Open = Tok;
    skipBrackets();
    return Open->partner() ? contents(Open) : TokenRange();
  }

  ValueType binary(prec::Level Lowest) {
    ValueType Left = unary();
    while (Tok < End) {
      prec::Level Level = clang::getBinOpPrecedence(Tok->kind(), true, true);
      if (Level < Lowest)
        break;
      if (Level == prec::PointerToMember)
        return fail();
      const Token &Operator = *Tok++;
      if (Level != prec::Conditional) {
        ValueType Right = binary(prec::Level(Level + 1));
        Left = binaryType(Operator, Level, Left, Right);
        continue;
      }
      Resolver::Descent Nested(Names);
      ValueType Then = Nested.isTooDeep() ? fail() : binary(prec::Assignment);
      if (!at(tok::colon))
        return fail();
      ++Tok;
      ValueType Else = binary(prec::Assignment);
      Left = Then.isNumber() && Else.isNumber() ? commonNumber(Then, Else)
                                                : ValueType::either(Then, Else);
    }
    return Left;
  }

  /// Whether the `(` here starts a cast.
  bool atCast() const {
    if (!at(tok::l_paren) || !Tok->partner() || Tok->partner() + 1 >= End ||
        Tok->partner() == Tok + 1)
      return false;
    const Token *Last = Tok->partner() - 1, *Next = Tok->partner() + 1;
    if (isDeclaratorPrefix(*Last) ||
        Next->isOneOf(tok::raw_identifier, tok::numeric_constant))
      return true;
    for (const Token &Word : TokenRange(Tok + 1, skipTemplateArguments(Last)))
      if (!Word.isOneOf(tok::raw_identifier, tok::coloncolon))
        return false;
    return Names.namesType(skipTemplateArguments(Last));
  }

  /// Steps over an operand, which may be just a pair of \p Brackets.
  void skipOperand(tok::TokenKind Brackets) {
    if (at(Brackets))
      skipBrackets();
    else
      unary();
  }

  ValueType unary() {
    Resolver::Descent Level(Names);
    if (Tok >= End || Level.isTooDeep())
      return fail();
    if (atCast()) {
      ValueType Target = Names.typeEndingAt(&takeBrackets().back());
      skipOperand(tok::l_brace);
      return Target;
    }
    if (at("sizeof", "alignof")) {
      ++Tok;
      skipOperand(tok::l_paren);
      return ValueType::named("unsigned long");
    }
    if (!at(tok::star, tok::amp, tok::exclaim, tok::tilde, tok::minus,
            tok::plus, tok::plusplus, tok::minusminus))
      return postfix();
    const Token &Operator = *Tok++;
    ValueType Operand = unary();
    if (Operator.is(tok::exclaim))
      return ValueType::named("bool");
    return Operand.withPointers(Operator.is(tok::amp) - Operator.is(tok::star));
  }

  /// Steps over template arguments, if what follows them shows that they are.
  void skipArguments() {
    const Token *Greater = at(tok::less) ? templateArgumentsEnd(Tok) : nullptr;
    if (Greater && Greater + 1 < End &&
        Greater[1].isOneOf(tok::l_paren, tok::l_brace, tok::coloncolon))
      Tok = Greater + 1;
  }

  /// The type of \p Found, after the call that follows here if there is one.
  ValueType valueOf(const Resolver::Candidates &Found) {
    bool IsCalled = at(tok::l_paren, tok::l_brace);
    if (IsCalled)
      skipBrackets();
    return ValueType::anyOf(Found, [&](const Declaration &Decl) {
      bool NeedsCall =
          Decl.What == Kind::Function || Names.namesType(Decl) ||
          (Decl.What == Kind::Macro && Decl.Name &&
           Names.File.directiveAt(Decl.Name->text())->isFunctionLike());
      return IsCalled == NeedsCall ? Names.typeOf(Decl) : ValueType();
    });
  }

  ValueType name() {
    Tok += at(tok::coloncolon);
    const Token *Name = nullptr;
    while (at(tok::raw_identifier)) {
      Name = Tok++;
      skipArguments();
      if (!at(tok::coloncolon))
        break;
      ++Tok;
    }
    if (!Name)
      return fail();
    if (Name->isOneOf("true", "false"))
      return ValueType::named("bool");
    if (Name->is("this"))
      return thisType(Name);
    if (Name->isOneOf("static_cast", "reinterpret_cast", "const_cast",
                      "dynamic_cast") &&
        at(tok::l_paren)) {
      const Token *Greater = Tok - 1;
      skipBrackets();
      return Greater->is(tok::greater) ? Names.typeEndingAt(Greater - 1)
                                       : ValueType();
    }
    if (Resolver::Candidates Found = Names.lookup(Name); !Found.empty()) {
      ValueType Own = valueOf(Found);
      // The user's function may only overload a library's.
      ValueType Library =
          Found[0].What == Kind::Function && Found[0].Scope == ScopeKind::File
              ? Names.Outside.libraryValue(Name, Names)
              : ValueType();
      return Library.isKnown() ? ValueType::either(Own, Library) : Own;
    }
    if (!at(tok::l_paren, tok::l_brace))
      return Names.Outside.libraryValue(Name, Names);
    const Token *Last = Tok - 1;
    skipBrackets();
    return Names.namesType(Name) ? Names.typeEndingAt(Last)
                                 : Names.Outside.libraryValue(Name, Names);
  }

  ValueType thisType(const Token *This) const {
    const ParsedFile &File = Names.File;
    for (const Token *Open = File.enclosing(This); Open;
         Open = File.enclosing(Open))
      if (StringRef Class = Open->is(tok::l_brace) ? ownerName(File, Open) : "";
          !Class.empty())
        return Type{Class.str(), 1, /*IsUsers=*/true,
                    scopeKind(File, Open) == ScopeKind::Class ? Open : nullptr};
    return {};
  }

  ValueType member(const ValueType &Object) {
    Tok += at("template");
    if (!at(tok::raw_identifier))
      return fail();
    const Token &Name = *Tok++;
    skipArguments();
    const Token *After = Tok;
    ValueType Result =
        ValueType::anyOf(Object.choices(), [&](const Type &Class) -> ValueType {
          Tok = After;
          if (Class.Pointers)
            return containerMember(Class, Name);
          Resolver::Candidates Found = Names.membersOf(Class, Name.text());
          if (!Found.empty())
            return valueOf(Found);
          return Class.IsUsers
                     ? ValueType()
                     : Names.Outside.libraryMember(Class.Name, Name.text());
        });
    if (Tok == After && at(tok::l_paren))
      skipBrackets();
    return Result;
  }

  static ValueType containerMember(const Type &Container, const Token &Name) {
    if (Name.isOneOf("at", "front", "back", "value"))
      return ValueType(Container).withPointers(-1);
    if (Name.isOneOf("get", "data", "begin", "end"))
      return Container;
    return Name.is("size") ? ValueType::named("unsigned long") : ValueType();
  }

  ValueType postfix() {
    ValueType Value = at(tok::l_paren) ? Names.typeOf(takeBrackets())
                      : tok::isLiteral(Tok->kind()) ? literalType(*Tok++)
                                                    : name();
    while (Tok < End) {
      if (at(tok::period, tok::arrow)) {
        bool IsArrow = Tok++->is(tok::arrow);
        Value = member(Value.withPointers(-IsArrow));
      } else if (at(tok::l_square, tok::l_paren)) {
        Value = at(tok::l_square) ? Value.withPointers(-1) : ValueType();
        skipBrackets();
      } else if (at(tok::plusplus, tok::minusminus)) {
        ++Tok;
      } else {
        break;
      }
    }
    return Value;
  }

  const Resolver &Names;
  const Token *Tok;
  const Token *const End;
  bool HasFailed = false;
};

ValueType Resolver::typeOf(TokenRange Expression) const {
  return Expression.empty() || holdsDirective(Expression)
             ? ValueType()
             : ExpressionTyper(*this, Expression).run();
}

ValueType Resolver::typeOfOperand(const Token *Last) const {
  const Token *First = operandBegin(Last);
  return First ? typeOf(TokenRange(First, Last + 1)) : ValueType();
}

} // namespace hipify
