//===- RecordLayout.cpp - Structs that HIP lays out differently -----------===//
//
// HIP aligns double4 and its kin to 32 bytes, and CUDA to 16. A struct that
// holds one may so gain padding:
//
//   struct Body { double2 mass; double4 place; }; // 48 bytes, or 64 in HIP
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Findings/layouts.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"

namespace hipify {

namespace {
/// Of a type, or of the members of a struct so far.
struct Extent {
  uint64_t Size = 0;
  uint64_t Alignment = 1;

  void append(Extent Member, uint64_t Count) {
    Size = llvm::alignTo(Size, Member.Alignment) + Member.Size * Count;
    Alignment = std::max(Alignment, Member.Alignment);
  }
  uint64_t paddedSize() const { return llvm::alignTo(Size, Alignment); }
};

struct Extents {
  Extent Cuda, Hip;
};
} // namespace

static unsigned scalarSize(StringRef Word) {
  return llvm::StringSwitch<unsigned>(Word)
      .Cases({"bool", "char", "uchar", "int8_t", "uint8_t"}, 1)
      .Cases({"short", "ushort", "int16_t", "uint16_t", "half", "__half"}, 2)
      .Cases({"int", "uint", "unsigned", "float", "int32_t", "uint32_t"}, 4)
      .Cases({"long", "ulong", "longlong", "ulonglong", "double", "size_t",
              "int64_t", "uint64_t"},
             8)
      .Default(0);
}

/// The extents of the built-in number or vector \p Word, if it is one.
static std::optional<Extents> extentsOf(const RuleContext &In, StringRef Word) {
  if (unsigned Size = scalarSize(Word))
    return Extents{{Size, Size}, {Size, Size}};
  const KnownName *Vector = In.known(Word);
  StringRef Hip = Vector ? Vector->Row.Hip : "";
  unsigned Element = scalarSize(Hip.drop_back(!Hip.empty()));
  if (!Element || !llvm::isDigit(Hip.back()))
    return std::nullopt;
  unsigned Length = Hip.back() - '0';
  Extent Alike{Length * Element, Length == 3 ? Element : Length * Element};
  Extents Both{Alike, Alike};
  if (std::optional<StructLayout> Layout = layoutDifference(Vector->Row))
    Both.Cuda.Alignment = Layout->Alignment;
  return Both;
}

/// Appends the members that \p Line declares, as in `double4 a, *b, c[2]`.
/// False if the tokens do not tell their size.
static bool appendMembers(const RuleContext &In, TokenRange Line,
                          Extents &Record) {
  std::optional<Extents> Type;
  for (TokenRange Declarator : splitArguments(Line)) {
    uint64_t Count = 1;
    for (uint64_t Length = 0;
         Declarator.size() > 3 && Declarator.back().is(tok::r_square);
         Declarator = Declarator.drop_back(3), Count *= Length)
      if (!llvm::to_integer(Declarator.end()[-2].text(), Length))
        return false;
    if (Declarator.empty() || !Declarator.back().isIdentifier())
      return false;
    bool IsPointer = false;
    for (const Token &Word : Declarator.drop_back()) {
      IsPointer |= Word.is(tok::star);
      // In `long int` and `unsigned short`, the other word decides.
      if (auto Own = extentsOf(In, Word.text());
          Own && !(Type && Word.is("int")))
        Type = Own;
    }
    std::optional<Extents> Member = IsPointer ? extentsOf(In, "size_t") : Type;
    if (!Member)
      return false;
    Record.Cuda.append(Member->Cuda, Count);
    Record.Hip.append(Member->Hip, Count);
  }
  return true;
}

/// Whether the member declaration \p Line takes no room in an object.
static bool takesNoRoom(TokenRange Line) {
  return Line.empty() ||
         Line[0].isOneOf("static", "using", "typedef", "friend", "template") ||
         llvm::any_of(Line, [](const Token &T) { return T.is(tok::l_paren); });
}

/// The extents of the struct whose body is \p Brace, if its tokens tell them.
static std::optional<Extents> layOut(const RuleContext &In,
                                     const Token *Brace) {
  Extents Record;
  const Token *Begin = Brace + 1;
  for (const Token *Tok = Begin; Tok < Brace->partner();
       Tok = Tok->nextSibling()) {
    TokenRange Line = TokenRange(Begin, Tok).take_until([](const Token &T) {
      return T.is(tok::equal);
    });
    if (Tok->is(tok::semi)) {
      if (!takesNoRoom(Line) && !appendMembers(In, Line, Record))
        return std::nullopt;
    } else if (!(Tok->is(tok::l_brace) && takesNoRoom(Line)) &&
               !(Tok->is(tok::colon) &&
                 Tok[-1].isOneOf("public", "private", "protected"))) {
      continue;
    }
    Begin = Tok->nextSibling();
  }
  return Record;
}

void reportRecordLayouts(const RuleContext &In, Changes &Out) {
  llvm::DenseSet<const Token *> Seen;
  for (const KnownName &Name : In.Names) {
    if (Name.Row.Kind != NameKind::Type || Name.Row.Library != "device" ||
        Name.HasStandIn || !layoutDifference(Name.Row))
      continue;
    for (const Token *Use : Name.Uses) {
      const Token *Brace = In.File.enclosing(Use);
      if (!Brace || !Brace->is(tok::l_brace) || !Brace->partner() ||
          !Seen.insert(Brace).second ||
          scopeKind(In.File, Brace) != ScopeKind::Class ||
          Brace[-1].is("union") || Brace[-2].is("union") ||
          holdsDirective(contents(Brace)))
        continue;
      std::optional<Extents> Record = layOut(In, Brace);
      if (Record && Record->Cuda.paddedSize() != Record->Hip.paddedSize())
        Out.report(finding::RecordLayout, Use->text(),
                   "HIP aligns '" + Name.Row.Cuda +
                       "' to 32 bytes and CUDA to 16, so this struct has " +
                       Twine(Record->Hip.paddedSize()) + " bytes in place of " +
                       Twine(Record->Cuda.paddedSize()),
                   Name.Row.Cuda);
    }
  }
}

} // namespace hipify
