//===- EarlierRun.cpp - Finds the tree that an input belongs to -----------===//

#include "EarlierRun.h"
#include "Output/Ledger.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;
using Tag = Ledger::Tag;

/// The outermost tree whose ledger lists \p Folder or a folder below it.
static StringRef treeAround(StringRef Folder, Ledgers &State) {
  StringRef Tree;
  for (StringRef Top = Folder; !Top.empty(); Top = path::parent_path(Top)) {
    Ledger &Records = State.of(Top);
    std::string Name = relativePath(Folder, Top);
    if (!Records.tagsOf(Tag::Folder, Name).empty() ||
        llvm::any_of(Records.names(Tag::Folder), [&](StringRef Listed) {
          return Top == Folder || isWithin(Listed, Name);
        }))
      Tree = Top;
  }
  return Tree;
}

std::vector<std::string>
findTreesTranslatedInPlace(ArrayRef<std::string> Inputs) {
  std::set<std::string> Folders, Trees;
  llvm::SmallString<256> Real;
  for (StringRef Input : Inputs)
    if (!fs::real_path(Input, Real))
      Folders.emplace(fs::is_directory(Real) ? Real.str()
                                             : path::parent_path(Real));

  Ledgers State;
  for (StringRef Folder : Folders) {
    StringRef Tree = treeAround(Folder, State);
    if (Tree.empty() || !Trees.emplace(Tree).second)
      continue;
    for (const std::string &Name : State.of(Tree).names(Tag::Peer))
      if (std::string Peer = absolutePath(Name, Tree);
          !isWithin(Tree, Peer) && fs::is_directory(Peer))
        Trees.insert(Peer);
  }
  return {Trees.begin(), Trees.end()};
}

std::optional<EarlierCopy> findEarlierCopy(StringRef Input, StringRef Output) {
  if (Input == "-" || !fs::exists(Input))
    return std::nullopt;
  std::string From = absolutePath(Input), To = absolutePath(Output);
  StringRef In = From, Out = To;
  while (!fs::exists(joinPath(Out, LedgerName))) {
    if (In == "/" || path::filename(In) != path::filename(Out))
      return std::nullopt;
    In = path::parent_path(In);
    Out = path::parent_path(Out);
  }
  if (Out == To || isWithin(In, Out))
    return std::nullopt;

  // The names may agree by chance, so most files of the copy must be in there.
  Ledger Records(Out);
  size_t Copied = 0, Found = 0;
  for (const std::string &Name : Records.names(Tag::None))
    if (Records.tagsOf(Tag::None, Name).back().Backup ==
        Ledger::Record::Owned) {
      ++Copied;
      Found += fs::exists(joinPath(In, Name));
    }
  if (2 * Found <= Copied)
    return std::nullopt;
  return EarlierCopy{In.str(), relativePath(Out, absolutePath("."))};
}

} // namespace hipify
