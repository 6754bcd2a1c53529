//===- WarpProperties.cpp - warpSize among a device's properties ----------===//
//
// Every member `warpSize` is the device's, unless the user has one too. Then
// the declarations in the file tell them apart, or a finding says they cannot.
//
//===----------------------------------------------------------------------===//

#include "Rules/Includes/Preamble.h"
#include "Rules/Warps/Warps.h"
#include "hipify/Findings/device.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static constexpr StringRef PropertyMacro = "HIPIFY_WARP_SIZE_OF";

/// The token before the template arguments that end at \p Last, or \p Last.
static const Token *skipTemplateArguments(const Token *Last) {
  const Token *Less =
      closedAngles(*Last) ? templateArgumentsBegin(Last) : nullptr;
  return Less ? Less - 1 : Last;
}

/// The end of what the brackets that \p Close ends call or index, or null.
static const Token *beforeSuffix(const Token *Close) {
  const Token *Before = skipTemplateArguments(Close->previousSibling());
  bool MayFollowCast = Close->is(tok::r_paren) && Close->partner() != Close - 1;
  bool IsSuffix = (Before->isIdentifier() && !isExpressionKeyword(*Before)) ||
                  Before->is(tok::r_square) ||
                  (Before->is(tok::r_paren) && !MayFollowCast);
  return IsSuffix ? Before : nullptr;
}

static bool endsGroup(const Token *Tok) {
  return Tok->isOneOf(tok::r_paren, tok::r_square) && Tok->partner();
}

/// The first token of the postfix expression that ends at \p Last, or null.
static const Token *postfixBegin(const Token *Last) {
  while (true) {
    if (endsGroup(Last)) {
      const Token *Before = beforeSuffix(Last);
      if (!Before)
        return Last->partner();
      Last = Before;
      continue;
    }
    if (!Last->isIdentifier())
      return nullptr;
    Last -= Last[-1].is("template");
    if (!isMemberAccess(Last) && !isQualified(Last))
      return Last[-1].is(tok::coloncolon) ? Last - 1 : Last;
    Last = skipTemplateArguments(Last - 2);
  }
}

static bool isRead(const Token *First, const Token *Last) {
  bool IsAddress = First[-1].is(tok::amp) &&
                   First[-2].isOneOf(tok::l_paren, tok::comma, tok::equal);
  return !IsAddress && !Last[1].isOneOf(tok::equal, tok::l_paren);
}

namespace {

enum class Owner { Unknown, Device, User };

/// Whose `warpSize` the file's types, variables and functions lead to.
class Owners {
public:
  explicit Owners(const RuleContext &In) {
    addType(In.File, "cudaDeviceProp", Owner::Device);
    for (const auto &Entry : In.Context.Own)
      if (StringRef Type = Entry.first; Type.consume_back("::warpSize"))
        addType(In.File, Type, Owner::User);
    for (const Token *Auto : In.File.uses("auto"))
      addDeduced(declaratorAfter(Auto));
  }

  /// The owner for the expression that ends at \p Last.
  Owner of(const Token *Last) const {
    while (endsGroup(Last)) {
      const Token *Before = beforeSuffix(Last);
      if (Before && !Before->text().ends_with("_cast") &&
          !Before->isOneOf("at", "front", "back", "get"))
        Last = Before;
      else if (Before && isMemberAccess(Before))
        Last = Before - 2;
      else if (Owner Cast = castIn(Before ? Before : Last->partner(), Last);
               Cast != Owner::Unknown || Before)
        return Cast;
      else
        --Last;
    }
    return Last->is("this") ? Owner::User : declared(*Last);
  }

private:
  /// The name that follows the type which ends at, or has the argument, \p Tok.
  static const Token *declaratorAfter(const Token *Tok) {
    for (++Tok; Tok->isOneOf(tok::star, tok::amp, tok::ampamp, "const",
                             "__restrict__") ||
                closedAngles(*Tok);)
      ++Tok;
    while (Tok->isIdentifier() && Tok[1].is(tok::coloncolon))
      Tok += 2;
    return Tok;
  }

  void addType(const ParsedFile &File, StringRef Type, Owner Whose) {
    if (!Types.try_emplace(Type, Whose).second)
      return;
    for (const Token *Use : File.uses(Type)) {
      const Token *Name = declaratorAfter(Use);
      if (Use[-1].is("typedef") && Name->isIdentifier())
        addType(File, Name->text(), Whose);
      else if (Use[-1].is(tok::equal) && Use[-2].isIdentifier() &&
               Use[-3].is("using"))
        addType(File, Use[-2].text(), Whose);
      else
        addDeclarators(Name, Whose);
    }
  }

  void addDeclarators(const Token *Name, Owner Whose) {
    while (Name->isIdentifier()) {
      Names[{Name->text(), Name->text().begin()}] = Whose;
      const Token *End = initializerEnd(Name);
      if (!End->is(tok::comma))
        return;
      Name = declaratorAfter(End);
      // A further parameter starts with its own type.
      if (!Name->isIdentifier() ||
          (!Name[1].isOneOf(tok::comma, tok::semi, tok::equal) &&
           !Name[1].opens()))
        return;
    }
  }

  void addDeduced(const Token *Name) {
    if (Name->isIdentifier() && Name[1].isOneOf(tok::equal, tok::colon)) {
      Owner Whose = of(initializerEnd(Name) - 1);
      Names[{Name->text(), Name->text().begin()}] = Whose;
    }
  }

  static const Token *initializerEnd(const Token *Tok) {
    constexpr unsigned Reach = 64;
    for (unsigned Steps = 0; Steps < Reach && !Tok->closes() &&
                             !Tok->isOneOf(tok::comma, tok::semi, tok::eof);
         ++Steps)
      Tok = Tok->nextSibling();
    return Tok;
  }

  /// The owner for a type among the first tokens from \p Tok to \p End.
  Owner castIn(const Token *Tok, const Token *End) const {
    constexpr size_t Reach = 5;
    for (const Token &Word : TokenRange(Tok, End).take_front(Reach))
      if (auto Type = Types.find(Word.text()); Type != Types.end())
        return Type->second;
    return Owner::Unknown;
  }

  /// By the last declaration before \p Name, or else the first after it.
  Owner declared(const Token &Name) const {
    auto Next = Names.upper_bound({Name.text(), Name.text().begin()});
    if (Next != Names.begin() && std::prev(Next)->first.first == Name.text())
      --Next;
    return Next != Names.end() && Next->first.first == Name.text()
               ? Next->second
               : Owner::Unknown;
  }

  std::map<StringRef, Owner> Types;
  /// By name and place.
  std::map<std::pair<StringRef, const char *>, Owner> Names;
};

} // namespace

void rewriteWarpProperties(const RuleContext &In, Changes &Out) {
  if (In.Opts.NativeWarps)
    return;
  ArrayRef<const Token *> Uses = In.File.uses("warpSize");
  if (Uses.empty() || (In.Names.empty() && !In.Context.CompiledAsCuda &&
                       !In.sees(AnyToolkitHeader)))
    return;
  std::optional<Owners> Declared;
  if (auto Own = In.Context.Own.find("warpSize");
      Own != In.Context.Own.end() && (Own->second & OwnMember))
    Declared.emplace(In);

  for (const Token *Use : Uses) {
    if (!isMemberAccess(Use))
      continue;
    const Token *First = postfixBegin(Use);
    Owner Whose = Declared ? Declared->of(Use - 2) : Owner::Device;
    if (Whose == Owner::User || !isRead(First ? First : Use, Use) ||
        (First && First[-1].is(tok::l_paren) && First[-2].is(PropertyMacro)))
      continue;
    if (!First || Whose == Owner::Unknown) {
      Out.report(finding::WarpSizeQuery, Use->text(),
                 "if this 'warpSize' is a device's property, it is 64 on GPUs "
                 "whose wavefront holds two warps",
                 "warpSize");
      continue;
    }
    StringRef Read = span(First->text(), Use->text());
    if (editWithSupport(
            In,
            {insertBefore(Read, PropertyMacro + "("), insertAfter(Read, ")")},
            SizeHeader, "warpSize", Read, Out))
      Out.count({".warpSize", PropertyMacro.str(), "device", "runtime"});
  }
}

} // namespace hipify
