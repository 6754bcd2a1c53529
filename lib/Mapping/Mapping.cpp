//===- Mapping.cpp - What CUDA's names and headers become -----------------===//

#include "hipify/Mapping/Mapping.h"
#include "RowIndex.h"
#include "llvm/Support/ErrorHandling.h"

namespace hipify {

static constexpr StringRef StatusNames[] = {"renamed", "same", "caveat",
                                            "missing", "support"};
static constexpr StringRef KindNames[] = {"function", "type",     "enumerator",
                                          "macro",    "variable", "namespace",
                                          "member"};

StringRef spelling(Status S) { return StatusNames[unsigned(S)]; }
StringRef spelling(NameKind K) { return KindNames[unsigned(K)]; }

template <class Enum>
static Enum parseField(ArrayRef<StringRef> Names, StringRef Field) {
  const StringRef *Found = llvm::find(Names, Field);
  if (Found == Names.end())
    llvm::reportFatalInternalError("a table has the unknown field " + Field);
  return Enum(Found - Names.begin());
}

namespace {

/// The columns of data/generated/names/ and of data/generated/headers.tsv.
namespace NameColumn {
enum { Cuda, Hip, State, Kind, Category, Header, Roc, Rocm, Note };
} // namespace NameColumn
namespace HeaderColumn {
enum { Cuda, Hip, State, Category, Roc, Note, Rocm };
} // namespace HeaderColumn

constexpr uint64_t NameSlots[] = {
#include "NameSlots.inc"
};

struct Indexes {
  RowIndex Names{derivedNameTables(), NameSlots};
  RowIndex SupportNames{dataFiles("rules/names/")};
  RowIndex Headers{dataFiles("generated/headers.tsv")};
  RowIndex SupportHeaders{dataFiles("rules/support-headers")};
};

} // namespace

static const Indexes &indexes() {
  static const Indexes Instance;
  return Instance;
}

/// Marks \p Row if only the releases in \p Range have its target.
template <class RowType>
static void applyRange(StringRef Range, const Target &For, RowType &Row) {
  Availability Has = availability(Range, For.Rocm);
  if (Has != Availability::Always)
    Row.Releases = Range;
  if (Has == Availability::Never) {
    Row.State = Status::Missing;
    Row.Hip = {};
  }
}

static NameRow nameRow(const RowIndex::Hit &Hit, const Target &For) {
  using namespace NameColumn;
  const TableRow &Fields = Hit.Fields;
  NameRow Row{Fields[Cuda],
              Fields[Hip],
              parseField<Status>(StatusNames, Fields[State]),
              parseField<NameKind>(KindNames, Fields[Kind]),
              Fields[Category],
              Fields[Header],
              Fields[Note],
              Hit.Table};
  if (For.Roc && !Fields[Roc].empty()) {
    Row.Hip = Fields[Roc];
    Row.Header = {};
    if (Row.State == Status::Missing)
      Row.State = Status::Renamed;
  } else {
    applyRange(Fields[Rocm], For, Row);
  }
  if (Row.State == Status::Missing)
    Row.Hip = {};
  return Row;
}

static HeaderRow headerRow(const RowIndex::Hit &Hit, const Target &For) {
  using namespace HeaderColumn;
  const TableRow &Fields = Hit.Fields;
  HeaderRow Row{Fields[Cuda],
                {},
                parseField<Status>(StatusNames, Fields[State]),
                Fields[Category],
                Fields[Note]};
  Fields[For.Roc && !Fields[Roc].empty() ? Roc : Hip].split(
      Row.Hip, ' ', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  applyRange(Fields[Rocm], For, Row);
  return Row;
}

/// The header's own row, or else that of the nearest folder above it.
static std::optional<HeaderRow> findHeader(const RowIndex &Index,
                                           StringRef Path, const Target &For) {
  std::optional<RowIndex::Hit> Hit = Index.find(Path);
  while (!Hit && Path.contains('/')) {
    Path = Path.rsplit('/').first;
    Hit = Index.find((Path + "/*").str());
  }
  return Hit ? std::optional(headerRow(*Hit, For)) : std::nullopt;
}

Mapping::Mapping(Target For, UserMap User) : For(For), User(std::move(User)) {}

std::optional<NameRow> Mapping::builtinName(StringRef Cuda) const {
  std::optional<RowIndex::Hit> Ours = indexes().SupportNames.find(Cuda);
  std::optional<NameRow> Row;
  if (Ours) {
    Row = nameRow(*Ours, For);
    if (For.Support || Row->State != Status::Support)
      return Row;
    Row->Withheld = std::exchange(Row->Header, {});
    Row->State = Status::Missing;
    Row->Hip = {};
  }
  if (std::optional<RowIndex::Hit> Derived = indexes().Names.find(Cuda)) {
    StringRef Withheld = Row ? Row->Withheld : "";
    Row = nameRow(*Derived, For);
    Row->Withheld = Withheld;
  }
  return Row;
}

std::optional<NameRow> Mapping::name(StringRef Cuda) const {
  std::optional<NameRow> Row = builtinName(Cuda);
  if (auto Own = User.Names.empty() ? User.Names.end() : User.Names.find(Cuda);
      Own != User.Names.end())
    Row = NameRow{Own->first(),
                  Own->second,
                  Status::Renamed,
                  Row ? Row->Kind : NameKind::Function,
                  Row ? Row->Category : "library",
                  /*Header=*/{},
                  /*Note=*/{},
                  "user"};
  return Row && !User.keeps(Cuda) ? Row : std::nullopt;
}

/// `cuda.h` for `/usr/local/cuda-12.4/include/cuda.h`. It is empty if \p Path
/// leads into no CUDA toolkit.
static StringRef pathInToolkit(StringRef Path) {
  if (!Path.starts_with("/"))
    return {};
  auto [Toolkit, Header] = Path.split("/include/");
  Header.consume_front("cccl/");
  return Toolkit == "/usr" || Toolkit.contains_insensitive("/cuda") ? Header
                                                                    : "";
}

std::optional<HeaderRow> Mapping::header(StringRef Cuda) const {
  if (User.keeps(Cuda))
    return std::nullopt;
  if (auto Own = User.Headers.find(Cuda); Own != User.Headers.end())
    return HeaderRow{Own->first(), {Own->second}, Status::Renamed, "include"};
  if (StringRef Short = pathInToolkit(Cuda); !Short.empty()) {
    std::optional<HeaderRow> Row = header(Short);
    // ROCm has a header of that name, but not at this path.
    if (Row ? Row->State == Status::Same : Short.starts_with("thrust/"))
      return HeaderRow{Cuda, {Short}, Status::Renamed, "include"};
    return Row;
  }

  std::optional<HeaderRow> Ours =
      findHeader(indexes().SupportHeaders, Cuda, For);
  if (Ours && (For.Support || Ours->State != Status::Support))
    return Ours;
  std::optional<HeaderRow> Row = findHeader(indexes().Headers, Cuda, For);
  if (!Ours)
    return Row;
  if (!Row)
    Row = HeaderRow{Ours->Cuda, {}, Status::Missing, Ours->Category};
  Row->Withheld = Ours->Hip.back();
  return Row;
}

static std::vector<StringRef> sortedKeys(const RowIndex &A, const RowIndex &B) {
  std::vector<StringRef> Keys;
  A.appendKeys(Keys);
  B.appendKeys(Keys);
  llvm::sort(Keys);
  Keys.erase(llvm::unique(Keys), Keys.end());
  return Keys;
}

ArrayRef<StringRef> Mapping::allNames() const {
  static const std::vector<StringRef> Names =
      sortedKeys(indexes().Names, indexes().SupportNames);
  return Names;
}

ArrayRef<StringRef> Mapping::namesStartingWith(StringRef Prefix) const {
  ArrayRef<StringRef> Names = allNames();
  return ArrayRef(llvm::lower_bound(Names, Prefix), Names.end())
      .take_while([&](StringRef Name) { return Name.starts_with(Prefix); });
}

std::vector<StringRef> Mapping::allHeaders() const {
  return sortedKeys(indexes().Headers, indexes().SupportHeaders);
}

} // namespace hipify
