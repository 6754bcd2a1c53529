//===- FileList.cpp - The files of a run ----------------------------------===//

#include "FileList.h"
#include "Output/Ledger.h"
#include "Parallel.h"
#include "hipify/BuildFiles/BuildFiles.h"
#include "hipify/Core/Support.h"
#include "hipify/Project/Project.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;
using Kind = Entry::Kind;

StringRef Entry::relative() const {
  return Path == "-" ? "<stdin>"
                     : StringRef(Path)
                           .drop_front(Under->project().Folder.size())
                           .ltrim('/');
}

std::string Entry::display() const {
  if (!Under)
    return Path;
  if (!Under->IsTree || Path == Under->Folder)
    return Under->Display;
  return joinPath(Under->Display == "." ? "" : Under->Display,
                  StringRef(Path).drop_front(Under->Folder.size()).ltrim('/'));
}

void addFileFinding(std::vector<Finding> &Findings, FindingId Id,
                    const Twine &Message) {
  Findings.insert(Findings.begin(),
                  makeFinding(Id, LineIndex(""), 0, Message.str()));
}

int FileList::find(StringRef Path) const {
  auto Found = ByPath.find(Path);
  return Found == ByPath.end() ? -1 : int(Found->second);
}

unsigned FileList::add(Entry New) {
  auto [Found, IsNew] = ByPath.try_emplace(New.Path, Entries.size());
  if (IsNew)
    Entries.push_back(std::move(New));
  else if (Entry &Old = Entries[Found->second];
           New.isOutput() && !Old.isOutput())
    Old = std::move(New);
  return Found->second;
}

/// Whether \p Name is a ledger, a temporary, or a backup such as a.cu.prehip.1.
static bool isBookkeeping(StringRef Name) {
  StringRef Stem = Name.rtrim("0123456789");
  return (Stem.consume_back(".") && Stem.ends_with(BackupSuffix)) ||
         Name == LedgerName || Name.starts_with(TemporaryPrefix);
}

static Kind kindByName(StringRef Path, bool WithBuildFiles) {
  StringRef Name = path::filename(Path);
  std::string Extension = path::extension(Name).lower();
  if (Name.ends_with(BackupSuffix))
    return Kind::Backup;
  // macOS keeps the attributes of `a.cu` in the binary file `._a.cu`.
  if (Name.starts_with("._"))
    return Kind::Other;
  if (sourceKind(Name))
    return Kind::Source;
  if (llvm::is_contained({".cuf", ".f", ".f90", ".f95", ".f03", ".f08"},
                         Extension))
    return Kind::Fortran;
  return WithBuildFiles && isBuildFile(Path) ? Kind::BuildFile : Kind::Other;
}

namespace {

class FolderWalker {
public:
  FolderWalker(const Invocation &Call, FileList &Out)
      : Call(Call), Out(Out),
        OutputFolder(Call.Action == Mode::CopyTree ? absolutePath(Call.Output)
                                                   : "") {}

  Error readGlobs() {
    for (StringRef Text : Call.Excludes) {
      Text.consume_front("./");
      Expected<llvm::GlobPattern> Glob =
          llvm::GlobPattern::create(Text.rtrim('/'));
      if (!Glob)
        return llvm::createStringError("--exclude '" + Text +
                                       "': " + toString(Glob.takeError()));
      Globs.push_back(std::move(*Glob));
    }
    return Error::success();
  }

  void addContext(StringRef Folder) {
    bool IsInput = llvm::any_of(Call.Inputs, [&](StringRef Input) {
      return fs::is_directory(Input) && isWithin(Folder, absolutePath(Input));
    });
    if (IsInput || contextOf(Folder))
      return;
    Root Context{relativePath(Folder, absolutePath(".")), Folder.str(), true};
    Context.IsContext = true;
    walk(Out.Roots.emplace_back(std::move(Context)));
  }

  void addInput(StringRef Input) {
    if (Input == "-") {
      Out.Roots.push_back({"<stdin>", absolutePath(".")});
      Out.add({"-", Kind::Source, &Out.Roots.back(), true});
    } else if (fs::is_directory(Input)) {
      StringRef Display = Input.size() > 1 ? Input.rtrim('/') : Input;
      walk(addRoot({Display.str(), absolutePath(Input), true}));
    } else {
      addFile(Input);
    }
  }

  void markLinkTargets() {
    llvm::SmallString<256> Real;
    for (const Entry &Link : Out.Entries) {
      if (Link.What != Kind::Link || fs::real_path(Link.Path, Real) ||
          Out.find(Real) < 0)
        continue;
      Entry &Target = Out.Entries[Out.find(Real)];
      Target.IsLinkedTo |=
          path::parent_path(Real) != path::parent_path(Link.Path);
      Kind ByLink = kindByName(Link.Path, Call.BuildFiles);
      if (Target.What == Kind::Other && ByLink < Kind::Backup &&
          ByLink != Kind::Other && (Link.IsWanted || Link.IsContext)) {
        Target.What = ByLink;
        Target.Alias = Link.Path;
      }
    }
  }

private:
  const Root *contextOf(StringRef Folder) const {
    for (const Root &Tree : Out.Roots) {
      if (!Tree.IsContext)
        break; // The contexts come first.
      if (isWithin(Folder, Tree.Folder))
        return &Tree;
    }
    return nullptr;
  }

  Root &addRoot(Root Input) {
    Input.Context = contextOf(Input.Folder);
    return Out.Roots.emplace_back(std::move(Input));
  }

  /// A glob may fit the name, the path below the root, or the path as typed.
  bool isExcluded(const Entry &E) const {
    if (Globs.empty())
      return false;
    std::string Typed = E.display();
    StringRef BelowRoot =
        StringRef(E.Path).drop_front(E.Under->Folder.size()).ltrim('/');
    return llvm::any_of(
        std::array{path::filename(E.Path), BelowRoot, StringRef(Typed)},
        [&](StringRef Spelling) {
          // Excluding `a.cu` excludes `a.cu.prehip` too.
          Spelling.consume_back(BackupSuffix);
          return llvm::any_of(Globs, [&](const llvm::GlobPattern &Glob) {
            return Glob.match(Spelling);
          });
        });
  }

  void addFile(StringRef Input) {
    std::string Path = absolutePath(Input);
    // In place or by a patch, it is the file behind a link that changes.
    llvm::SmallString<256> Real;
    if (Call.Action >= Mode::InPlace && !fs::real_path(Path, Real) &&
        fs::is_regular_file(Real))
      Path = std::string(Real);
    Entry File{Path, kindByName(Path, /*WithBuildFiles=*/true),
               &addRoot({Input.str(), path::parent_path(Path).str()})};
    if (File.What == Kind::Other && Path != absolutePath(Input)) {
      File.Alias = absolutePath(Input);
      File.What = kindByName(File.Alias, /*WithBuildFiles=*/true);
    }
    File.IsWanted =
        !isExcluded(File) && (Call.BuildFiles || File.What != Kind::BuildFile);
    // A shell's `*` catches hipify's own files too. They are translated only to
    // another place, and only on request.
    bool IsOurs = isBookkeeping(path::filename(Path)) ||
                  path::filename(path::parent_path(Path)) == SupportFolderName;
    if (IsOurs && Call.Action > Mode::WriteFiles)
      File.IsWanted = false;
    else if (File.What == Kind::Other ||
             (File.What == Kind::Backup && Call.Action <= Mode::WriteFiles))
      File.What = Kind::Source;
    Out.add(std::move(File));
  }

  static bool isSkipped(StringRef Name) {
    return llvm::is_contained({".git", ".hg", ".svn"}, Name) ||
           isBookkeeping(Name);
  }

  /// An entry, and what it holds if it is a folder.
  struct Node {
    Entry Self;
    std::vector<Node> Children;
    std::vector<std::string> StaleTemporaries;
  };

  void list(Node &Parent) const {
    Entry &Folder = Parent.Self;
    std::error_code Code;
    for (fs::directory_iterator
             It(Folder.Path, Code, /*follow_symlinks=*/false),
         End;
         It != End && !Code; It.increment(Code)) {
      StringRef Name = path::filename(It->path());
      if (Name.starts_with(TemporaryPrefix))
        Parent.StaleTemporaries.push_back(It->path());
      if (isSkipped(Name) || It->path() == OutputFolder)
        continue;
      fs::file_type Type = It->type();
      Entry Child{It->path(), Kind::Special, Folder.Under};
      if (Type == fs::file_type::directory_file)
        Child.What = Kind::Folder;
      else if (Type == fs::file_type::symlink_file)
        Child.What = Kind::Link;
      else if (Type == fs::file_type::regular_file)
        Child.What = kindByName(Child.Path, Call.BuildFiles);
      Child.IsWanted = Folder.IsWanted && Name != SupportFolderName &&
                       !isExcluded(Child) &&
                       (Child.What == Kind::Folder || !Call.Filter ||
                        Call.Filter(Child.Path));
      Parent.Children.push_back({std::move(Child)});
    }
    if (Code)
      Folder.Failure = toString(fileError("read the folder", Code));
    llvm::sort(Parent.Children, [](const Node &A, const Node &B) {
      return A.Self.Path < B.Self.Path;
    });
  }

  /// Lists the folders of one depth in parallel, and then those below them.
  void listAll(Node &Top) const {
    for (std::vector<Node *> Next{&Top}; !Next.empty();) {
      std::vector<Node *> Folders = std::exchange(Next, {});
      forEachIndex("Listing", Folders.size(), Call.Jobs,
                   [&](size_t Index) { list(*Folders[Index]); });
      for (Node *Folder : Folders)
        for (Node &Child : Folder->Children)
          if (Child.Self.What == Kind::Folder)
            Next.push_back(&Child);
    }
  }

  void walk(Root &Tree) {
    Node Top{{Tree.Folder, Kind::Folder, &Tree,
              path::filename(Tree.Folder) != SupportFolderName}};
    listAll(Top);
    for (std::vector<Node *> Pending{&Top}; !Pending.empty();) {
      Node &Next = *Pending.back();
      Pending.pop_back();
      for (Node &Child : llvm::reverse(Next.Children))
        Pending.push_back(&Child);
      llvm::append_range(Out.StaleTemporaries, Next.StaleTemporaries);
      Tree.HasLinks |= Next.Self.What == Kind::Link;
      if (Tree.IsContext)
        Next.Self.IsContext = std::exchange(Next.Self.IsWanted, false);
      Out.add(std::move(Next.Self));
    }
  }

  const Invocation &Call;
  FileList &Out;
  std::string OutputFolder;
  std::vector<llvm::GlobPattern> Globs;
};

} // namespace

Expected<FileList> FileList::create(const Invocation &Call,
                                    ArrayRef<std::string> Contexts) {
  FileList Result;
  FolderWalker Walk(Call, Result);
  if (Error Failure = Walk.readGlobs())
    return Failure;
  for (StringRef Folder : Contexts)
    Walk.addContext(Folder);
  for (StringRef Input : Call.Inputs)
    Walk.addInput(Input);
  Walk.markLinkTargets();
  return Result;
}

} // namespace hipify
