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

/// Whether \p Row shows that \p Decl only looks like a declaration, as
/// `void __launch_bounds__(64)` does.
static bool isFalseDeclaration(const NameRow &Row, const Declaration &Decl) {
  using Kind = Declaration::Kind;
  if (Decl.What == Kind::Macro || Decl.What == Kind::MacroParameter)
    return false;
  if (Decl.IsTentative || Row.Kind == NameKind::Namespace ||
      (Row.Kind == NameKind::Macro && Row.State == Status::Same))
    return true;
  bool IsConstant =
      Row.Kind == NameKind::Macro || Row.Kind == NameKind::Enumerator;
  return IsConstant && Decl.What == Kind::Variable && Decl.Name &&
         !Decl.Name[1].isOneOf(tok::equal, tok::semi, tok::l_brace,
                               tok::l_square);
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
      std::optional<Declaration> Decl = declarationAt(File, Use);
      if (!Decl || isFalseDeclaration(Row, *Decl) ||
          Row.Kind == NameKind::Namespace) {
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
        Own[(ownerOf(File, *Decl) + "::" + Row.Cuda).str()] = OwnMember;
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

/// Whether \p Name stands where no type can.
static bool isValue(const Token *Name) {
  return Name[1].isOneOf(tok::equal, tok::period, tok::arrow, tok::equalequal,
                         tok::exclaimequal) ||
         (Name[-1].isOneOf("return", tok::equalequal, tok::exclaimequal) &&
          !Name[1].isOneOf(tok::l_paren, tok::l_brace, tok::coloncolon));
}

namespace {

/// Decides which uses of one name of the tables mean CUDA's. The resolver says
/// what a use refers to; this adds what the user's namesake is for.
class NameOwnership {
public:
  NameOwnership(const Resolver &Names, const NameRow &Row,
                const FileContext &Context, const Mapping &Tables)
      : Names(Names), File(Names.file()), Row(Row), Own(Context.Own),
        Tables(Tables) {
    if (auto Entry = Own.find(Row.Cuda); Entry != Own.end())
      Bits = Entry->second;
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
    // `metal::mulhi` is another library's. CUDA's own are global, or in std.
    if (isQualified(Use) && isPlainSpelling(Row) && !hasStandIn() &&
        Row.State == Status::Renamed && !Use[-2].is("std") &&
        !Tables.name(Use[-2].text()))
      return false;
    if (isQualified(Use))
      return !(Bits & OwnMember) || isCudaType(Use[-2]) ||
             (hasStandIn() && !isOwnMemberOf(Use[-2].text()));
    if (!Use[-1].is(tok::coloncolon) && isHidden(Use))
      return false;
    if (hasStandIn())
      return true;
    return (!(Bits & OwnEverywhere) || escapesMacro(Use)) &&
           !callsOwnFunction(Use);
  }

private:
  /// Whether a local, a parameter or a member of the user's hides CUDA's name.
  bool isHidden(const Token *Use) const {
    if (llvm::any_of(Names.lookupLocal(Use), [&](const Declaration &Decl) {
          return !isFalseDeclaration(Row, Decl);
        }))
      return true;
    if (!(Bits & OwnMember))
      return false;
    return (Row.Kind == NameKind::Type && isValue(Use)) ||
           llvm::any_of(Names.lookupPastMacros(Use),
                        [&](const Declaration &Decl) {
                          return isOwnMemberOf(Decl.Owner);
                        });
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
    if (Line)
      return false;
    if (const Directive *Before = Names.macroLineBefore(Use))
      return Before->What == Directive::Kind::Undef;
    ArrayRef<const Directive *> Later = Names.macroLines(Row.Cuda);
    return !Later.empty() && Later.front()->What == Directive::Kind::Define;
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

  /// Whether \p Use is in the body of a global function of the same name.
  bool isInNamesake(const Token *Use) const {
    return llvm::any_of(
        Names.lookupPastMacros(Use), [&](const Declaration &Decl) {
          return Decl.Scope == ScopeKind::File && Decl.Body &&
                 startsWithin(Use->text(), span(Decl.Body->text(),
                                                Decl.Body->partner()->text()));
        });
  }

  /// In its own body, a function of the user's wraps CUDA's.
  bool callsOwnFunction(const Token *Use) const {
    if (Bits < OwnArity || isInNamesake(Use))
      return false;
    std::optional<Call> Made = parseCall(Use);
    return !Made || (Bits & arityBit(Made->Arguments.size())) ||
           declarationAt(File, Use);
  }

  const Resolver &Names;
  const ParsedFile &File;
  const NameRow &Row;
  const OwnNames &Own;
  const Mapping &Tables;
  unsigned Bits = 0;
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

/// After `using namespace` \p Path, a bare name that refers to no declaration
/// of the user's is the library's. Plain words that HIP lacks are too likely to
/// be the user's.
static void addOpened(const Resolver &Scopes, StringRef Path,
                      const Mapping &Tables,
                      std::map<StringRef, KnownName> &Names) {
  for (const Symbol &Sym : Scopes.file().symbols()) {
    std::optional<NameRow> Row = Tables.name((Path + "::" + Sym.Name).str());
    if (!Row || (Row->State == Status::Missing && Row->Withheld.empty() &&
                 Sym.Name.find_if([](char C) {
                   return C == '_' || llvm::isUpper(C);
                 }) == StringRef::npos))
      continue;
    const bool IsNamespace = Row->Kind == NameKind::Namespace;
    for (const Token *Use : Sym.Uses) {
      if (Use[-1].is(tok::coloncolon) || isMemberAccess(Use) ||
          !Scopes.lookup(Use).empty())
        continue;
      // `cuda::par` is Thrust's, but `cuda::atomic` is not.
      if (IsNamespace &&
          !(Use[1].is(tok::coloncolon) &&
            Tables.name((Row->Cuda + "::" + Use[2].text()).str())))
        continue;
      Names.try_emplace(Row->Cuda, KnownName{*Row})
          .first->second.Uses.push_back(Use);
      if (IsNamespace)
        addQualified(Row->Cuda.str(), Use, Tables, Names);
    }
  }
}

std::vector<KnownName> knownNames(const Resolver &Names,
                                  ArrayRef<TableSymbol> Symbols,
                                  const FileContext &Context,
                                  const Mapping &Tables) {
  std::vector<KnownName> Result;
  std::map<StringRef, KnownName> Qualified;
  for (const TableSymbol &Sym : Symbols) {
    if (!Context.CompiledAsCuda && isPlainSpelling(Sym.Row))
      continue;
    NameOwnership Owner(Names, Sym.Row, Context, Tables);
    KnownName Name{Sym.Row, {}, Owner.hasStandIn()};
    for (const Token *Use : Sym.Uses) {
      if (!Owner.meansCuda(Use))
        continue;
      Name.Uses.push_back(Use);
      if (Sym.Row.Kind == NameKind::Namespace)
        addQualified(Sym.Row.Cuda.str(), Use, Tables, Qualified);
    }
    if (!Name.Uses.empty())
      Result.push_back(std::move(Name));
  }
  for (const auto &[Name, Alias] : Context.Visible.all<NamespaceAlias>())
    for (const Token *Use : Names.file().uses(Name))
      if (!isQualified(Use) && !isMemberAccess(Use))
        addQualified(Alias.Target, Use, Tables, Qualified);
  for (const auto &[Path, Opened] : Context.Visible.all<OpenedNamespace>())
    addOpened(Names, Path, Tables, Qualified);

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
