//===- KnownNames.cpp - Tells CUDA's names from the user's ----------------===//

#include "KnownNames.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

std::vector<TableSymbol> tableSymbols(const ParsedFile &File,
                                      const Mapping &Tables) {
  std::vector<TableSymbol> Result;
  for (const Symbol &Sym : File.symbols())
    if (std::optional<NameRow> Row = Tables.name(Sym.Name))
      Result.push_back({*Row, Sym.Uses});
  return Result;
}

bool isPlainSpelling(const NameRow &Row) {
  StringRef Name = Row.Cuda;
  return Row.Library != "user" && Row.Kind != NameKind::Namespace &&
         !Name.starts_with("__") && !Name.starts_with_insensitive("cu") &&
         !Name.starts_with_insensitive("nv") && !Name.contains("::") &&
         !Name.starts_with_insensitive("nccl") &&
         (Row.State == Status::Same || Row.Category == "device_function" ||
          (Row.State != Status::Renamed && Row.Kind != NameKind::Member));
}

/// The declaration that \p Use makes, unless the row shows that the tokens only
/// look like one, as in `void __launch_bounds__(64)`.
static std::optional<Declaration>
declarationOf(const ParsedFile &File, const NameRow &Row, const Token *Use) {
  if (Row.Kind == NameKind::Namespace)
    return std::nullopt;
  std::optional<Declaration> Found = declarationAt(File, Use);
  if (!Found || Found->What == Declaration::Kind::Macro)
    return Found;
  if (Row.Kind == NameKind::Macro && Row.State == Status::Same)
    return std::nullopt;
  bool IsConstant =
      Row.Kind == NameKind::Macro || Row.Kind == NameKind::Enumerator;
  if (IsConstant && Found->What == Declaration::Kind::Variable &&
      !Use[1].isOneOf(tok::equal, tok::semi, tok::l_brace, tok::l_square))
    return std::nullopt;
  return Found;
}

static unsigned arityBit(size_t Arguments) {
  return OwnArity << std::min<size_t>(Arguments, 26);
}

static unsigned arityBits(const Token *Name) {
  std::optional<Call> Signature = parseCall(Name);
  ArrayRef<TokenRange> Parameters = Signature->Arguments;
  if (Parameters.size() == 1 && Parameters[0].size() == 1 &&
      Parameters[0][0].is("void"))
    return arityBit(0);
  auto Has = [](TokenRange Parameter, tok::TokenKind Kind) {
    return llvm::any_of(Parameter, [&](const Token &T) { return T.is(Kind); });
  };
  unsigned Bits = arityBit(Parameters.size());
  for (auto [Index, Parameter] : llvm::enumerate(Parameters)) {
    if (Has(Parameter, tok::equal))
      Bits |= arityBit(Index);
    if (Has(Parameter, tok::ellipsis))
      Bits |= ~(arityBit(Index) - 1);
  }
  return Bits;
}

/// Whether the declaration of \p Name repeats one of CUDA's to save an include,
/// as `typedef struct CUstream_st *cudaStream_t;` or an `extern` prototype do.
static bool repeatsCudas(const Token *Name, const Declaration &Decl,
                         ArrayRef<TableSymbol> Symbols) {
  auto IsCudaType = [&](const Token &Tok) {
    return llvm::any_of(Symbols, [&](const TableSymbol &Sym) {
      return Sym.Row.Kind == NameKind::Type && Sym.Row.State != Status::Same &&
             Tok.is(Sym.Row.Cuda);
    });
  };
  if (Decl.What == Declaration::Kind::Function)
    return !Decl.Body && IsCudaType(Name[-1]);
  if (Decl.What != Declaration::Kind::Type)
    return false;
  const Token *Tag = Name[-1].is("using") ? Name + 2 : Name - 1;
  if (Tag->isOneOf(tok::star, "struct"))
    Tag += Tag < Name ? -1 : 1;
  return IsCudaType(*Tag) && Tag != Name;
}

/// `DECLARE(cuInit);` among the members of a class.
static bool isDeclaredByMacro(const ParsedFile &File, const Token *Use) {
  if (Use->inDirective() || !Use[-1].is(tok::l_paren) ||
      !Use[1].is(tok::r_paren) || !Use[-2].isIdentifier() ||
      Use[-2].isOneOf("decltype", "sizeof"))
    return false;
  const Token *Brace = File.enclosing(Use - 1);
  return Brace && Brace->is(tok::l_brace) &&
         scopeKind(File, Brace) == ScopeKind::Class;
}

OwnNames declaredNames(const ParsedFile &File, ArrayRef<TableSymbol> Symbols) {
  OwnNames Own;
  const Arm *Guard = File.includeGuard();
  for (const auto &[Row, Uses] : Symbols) {
    unsigned Bits = 0;
    for (const Token *Use : Uses) {
      std::optional<Declaration> Decl = declarationOf(File, Row, Use);
      if (!Decl) {
        if (Row.Kind == NameKind::Function && isDeclaredByMacro(File, Use))
          Bits |= OwnMemberByMacro;
        continue;
      }
      if (Decl->Scope == ScopeKind::Block)
        continue;
      bool IsFunction = Decl->What == Declaration::Kind::Function;
      const Arm *Around = File.armAt(Use->text());
      bool IsStandIn =
          (IsFunction && Row.State == Status::Support &&
           Decl->Scope != ScopeKind::Class) ||
          (Decl->Scope == ScopeKind::File &&
           ((Around && Around != Guard) || repeatsCudas(Use, *Decl, Symbols)));
      if (IsStandIn) {
        Bits |= OwnStandIn;
      } else if (Decl->Scope != ScopeKind::File) {
        Bits |= OwnMember;
        const Token *Brace = File.enclosing(Use);
        while (Brace && (!Brace->is(tok::l_brace) ||
                         scopeKind(File, Brace) != Decl->Scope))
          Brace = File.enclosing(Brace);
        if (Brace)
          Own[(ownerName(File, Brace) + "::" + Row.Cuda).str()] = OwnMember;
      } else if (Use->inDirective() &&
                 File.directiveAt(Use->text())->isFunctionLike()) {
        Bits |= OwnEverywhere | OwnCallMacro;
      } else {
        Bits |= IsFunction ? arityBits(Use) : unsigned(OwnEverywhere);
      }
    }
    if (Bits)
      Own[Row.Cuda.str()] |= Bits;
  }
  return Own;
}

/// The class of the constructor `Class::Class() : ...` among whose initializers
/// \p Tok stands, outside their brackets. It is empty if there is none.
static StringRef initializedClass(const Token *Tok) {
  for (unsigned Steps = 0; ++Steps < 200; Tok = Tok->previousSibling()) {
    const Token *Before = Tok - 1;
    if (Tok->is(tok::colon)) {
      Before -= Before->is("noexcept");
      const Token *Name = Before->previousSibling();
      return Before->is(tok::r_paren) && Name->isIdentifier() &&
                     isQualified(Name)
                 ? Name->text()
                 : StringRef();
    }
    if (Tok->isOneOf(tok::eof, tok::semi) || (Steps > 1 && Tok->opens()) ||
        (Before->is(tok::r_brace) && !Tok->isOneOf(tok::comma, tok::l_brace)))
      break;
  }
  return {};
}

/// Adds the names in the base clause of \p Class, if \p File defines it.
static void addBases(const ParsedFile &File, StringRef Class,
                     llvm::SmallVectorImpl<StringRef> &Bases) {
  for (const Token *Use : File.uses(Class).take_front(16)) {
    if (!Use[-1].isOneOf("struct", "class"))
      continue;
    const Token *Tok = Use + 1 + Use[1].is("final");
    if (!Tok->is(tok::colon))
      continue;
    for (; Tok - Use < 64 && !Tok->isOneOf(tok::l_brace, tok::eof); ++Tok)
      if (const Token *Greater = templateArgumentsEnd(Tok))
        Tok = Greater;
      else if (Tok->isIdentifier() && !llvm::is_contained(Bases, Tok->text()))
        Bases.push_back(Tok->text());
  }
}

/// Whether \p Name stands where no type can.
static bool isValue(const Token *Name) {
  return Name[1].isOneOf(tok::equal, tok::period, tok::arrow, tok::equalequal,
                         tok::exclaimequal) ||
         (Name[-1].isOneOf("return", tok::equalequal, tok::exclaimequal) &&
          !Name[1].isOneOf(tok::l_paren, tok::l_brace, tok::coloncolon));
}

namespace {

/// Sorts the uses of one identifier into CUDA's and the user's.
class UseSorter {
public:
  UseSorter(const ParsedFile &File, const TableSymbol &Sym,
            const FileContext &Context, const Mapping &Tables)
      : File(File), Row(Sym.Row), Own(Context.Own), Tables(Tables) {
    if (auto Entry = Own.find(Row.Cuda); Entry != Own.end())
      Bits = Entry->second;
    for (const Token *Use : Sym.Uses)
      noteDeclaration(Use);
  }

  bool hasStandIn() const { return Bits & OwnStandIn; }

  bool meansCuda(const Token *Use) const {
    if (Use[-1].is(tok::hashhash) || Use[1].is(tok::hashhash))
      return false;
    if (Row.Kind == NameKind::Member)
      return isMemberAccess(Use) && !Bits;
    if (isMemberAccess(Use))
      return Bits & OwnMemberByMacro;
    if (Row.Kind == NameKind::Namespace)
      return namesNamespace(Use);
    if (isQualified(Use))
      return !(Bits & OwnMember) || isCudaType(Use[-2]) ||
             (hasStandIn() && !isOwnMemberOf(Use[-2].text()));
    if (!Use[-1].is(tok::coloncolon) &&
        (Local.overlaps(Use->text()) || seesOwnMember(Use)))
      return false;
    if (hasStandIn())
      return true;
    return (!(Bits & OwnEverywhere) || escapesMacro(Use)) &&
           !callsOwnFunction(Use);
  }

private:
  void noteDeclaration(const Token *Use) {
    if (Use->inDirective()) {
      // A macro's parameter hides the name in its body.
      const Directive *Line = File.directiveAt(Use->text());
      TokenRange Parameters = Line->macroParameters();
      if (Use >= Parameters.begin() && Use < Parameters.end())
        Local.insert(Line->Text);
      if (startsDirective(Use) && (Line->What == Directive::Kind::Define ||
                                   Line->What == Directive::Kind::Undef))
        MacroLines.push_back(Line);
      return;
    }
    std::optional<Declaration> Decl = declarationOf(File, Row, Use);
    if (!Decl)
      return;
    if (Decl->Scope == ScopeKind::Block || Decl->Scope == ScopeKind::Class)
      Local.insert(Decl->Extent);
    else if (Decl->Scope == ScopeKind::File && Decl->Body)
      Wrappers.insert(span(Decl->Body->text(), Decl->Body->partner()->text()));
  }

  /// Whether the user's macro of this name is sure to leave \p Use unexpanded:
  /// in its own body, where it is not called, or where it is not defined.
  bool escapesMacro(const Token *Use) const {
    const Directive *Line = File.directiveAt(Use->text());
    if (Line && (startsDirective(Use) || Line->macroName() == Row.Cuda))
      return !startsDirective(Use);
    if (Row.Kind != NameKind::Function ||
        (Line && Line->What != Directive::Kind::Define))
      return false;
    bool IsShielded = Use[-1].is(tok::l_paren) && Use[1].is(tok::r_paren) &&
                      Use[2].is(tok::l_paren);
    bool IsAddress = Use[-1].isOneOf(tok::amp, tok::equal) &&
                     !Use[1].isOneOf(tok::l_paren, tok::eof);
    if ((Bits & OwnCallMacro) && (IsShielded || IsAddress))
      return true;
    if (Line || MacroLines.empty())
      return false;
    const auto *Next =
        llvm::partition_point(MacroLines, [&](const Directive *D) {
          return D->Text.begin() < Use->text().begin();
        });
    return Next == MacroLines.begin()
               ? (*Next)->What == Directive::Kind::Define
               : Next[-1]->What == Directive::Kind::Undef;
  }

  static bool namesNamespace(const Token *Use) {
    if (isQualified(Use))
      return false;
    return Use[1].is(tok::coloncolon) || Use[-1].is("namespace") ||
           (Use[1].is(tok::semi) &&
            statementBegin(Use)->isOneOf("namespace", "using") &&
            (Use[-1].is(tok::coloncolon) || Use[-3].is("namespace")));
  }

  bool isCudaType(const Token &Qualifier) const {
    std::optional<NameRow> Type = Tables.name(Qualifier.text());
    return Type && Type->Kind == NameKind::Type;
  }

  bool isOwnMemberOf(StringRef Owner) const {
    return Own.count((Owner + "::" + Row.Cuda).str());
  }

  bool hasOrInheritsMember(StringRef Owner) const {
    SmallVector<StringRef, 8> Classes{Owner};
    for (size_t I = 0; I < Classes.size() && I < 16; ++I) {
      if (isOwnMemberOf(Classes[I]))
        return true;
      addBases(File, Classes[I], Classes);
    }
    return false;
  }

  bool seesOwnMember(const Token *Use) const {
    if (!(Bits & OwnMember))
      return false;
    if (Row.Kind == NameKind::Type && isValue(Use))
      return true;
    for (const Token *Tok = Use; Tok; Tok = File.enclosing(Tok)) {
      if (Tok->is(tok::l_brace) && hasOrInheritsMember(ownerName(File, Tok)))
        return true;
      if (StringRef Class = initializedClass(Tok);
          !Class.empty() && hasOrInheritsMember(Class))
        return true;
    }
    return llvm::any_of(
        File.uses("using").take_front(64), [&](const Token *Using) {
          const Token *Last = Using + 1;
          while (Last[1].isOneOf(tok::coloncolon, tok::raw_identifier))
            ++Last;
          return !Using[1].isEnd() &&
                 Using->text().begin() < Use->text().begin() &&
                 (Using[1].is("namespace")
                      ? isOwnMemberOf(Last->text())
                      : Last->text() == Row.Cuda &&
                            isOwnMemberOf(Last[-2].text()));
        });
  }

  /// In its own body, a function of the user's wraps CUDA's.
  bool callsOwnFunction(const Token *Use) const {
    if (Bits < OwnArity || Wrappers.overlaps(Use->text()))
      return false;
    std::optional<Call> Made = parseCall(Use);
    return !Made || (Bits & arityBit(Made->Arguments.size())) ||
           declarationAt(File, Use);
  }

  const ParsedFile &File;
  const NameRow &Row;
  const OwnNames &Own;
  const Mapping &Tables;
  unsigned Bits = 0;
  SliceSet Local;
  SliceSet Wrappers;
  /// Each #define and #undef of the name.
  SmallVector<const Directive *, 2> MacroLines;
};

} // namespace

/// Follows `root::a::b` from \p Use for as long as the tables know the path.
static void addQualified(std::string Path, const Token *Use,
                         const Mapping &Tables,
                         std::map<StringRef, KnownName> &Names) {
  for (; Use[1].is(tok::coloncolon) && Use[2].isIdentifier(); Use += 2) {
    Path += ("::" + Use[2].text()).str();
    std::optional<NameRow> Row = Tables.name(Path);
    if (!Row)
      return;
    Names.try_emplace(Row->Cuda, KnownName{*Row})
        .first->second.Uses.push_back(Use + 2);
  }
}

/// After `using namespace` \p Path, a bare name that the file does not declare
/// is the library's. Plain words that HIP lacks are too likely to be the
/// user's.
static void addOpened(const ParsedFile &File, StringRef Path,
                      const Mapping &Tables,
                      std::map<StringRef, KnownName> &Names) {
  for (const Symbol &Sym : File.symbols()) {
    std::optional<NameRow> Row = Tables.name((Path + "::" + Sym.Name).str());
    if (!Row || Row->Kind == NameKind::Namespace ||
        (Row->State == Status::Missing && Row->Withheld.empty() &&
         Sym.Name.find_if([](char C) {
           return C == '_' || llvm::isUpper(C);
         }) == StringRef::npos) ||
        llvm::any_of(Sym.Uses, [&](const Token *Use) {
          return declarationAt(File, Use);
        }))
      continue;
    for (const Token *Use : Sym.Uses)
      if (!Use[-1].is(tok::coloncolon) && !isMemberAccess(Use))
        Names.try_emplace(Row->Cuda, KnownName{*Row})
            .first->second.Uses.push_back(Use);
  }
}

std::vector<KnownName> knownNames(const ParsedFile &File,
                                  ArrayRef<TableSymbol> Symbols,
                                  const FileContext &Context,
                                  const Mapping &Tables) {
  std::vector<KnownName> Result;
  std::map<StringRef, KnownName> Qualified;
  for (const TableSymbol &Sym : Symbols) {
    if (!Context.CompiledAsCuda && isPlainSpelling(Sym.Row))
      continue;
    UseSorter Sorter(File, Sym, Context, Tables);
    KnownName Name{Sym.Row, {}, Sorter.hasStandIn()};
    for (const Token *Use : Sym.Uses) {
      if (!Sorter.meansCuda(Use))
        continue;
      Name.Uses.push_back(Use);
      if (Sym.Row.Kind == NameKind::Namespace)
        addQualified(Sym.Row.Cuda.str(), Use, Tables, Qualified);
    }
    if (!Name.Uses.empty())
      Result.push_back(std::move(Name));
  }
  for (const auto &[Alias, Path] : Context.Short.Namespaces)
    for (const Token *Use : File.uses(Alias))
      if (!isQualified(Use) && !isMemberAccess(Use))
        addQualified(Path, Use, Tables, Qualified);
  for (StringRef Path : Context.Short.Opened)
    addOpened(File, Path, Tables, Qualified);

  for (auto &[Path, Name] : Qualified) {
    llvm::sort(Name.Uses, [](const Token *A, const Token *B) {
      return A->text().begin() < B->text().begin();
    });
    Result.push_back(std::move(Name));
  }
  llvm::sort(Result, [](const KnownName &A, const KnownName &B) {
    return A.Row.Cuda < B.Row.Cuda;
  });
  return Result;
}

} // namespace hipify
