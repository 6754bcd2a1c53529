//===- ProjectScan.h - The first pass, which reads every file ---*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_INPUT_PROJECTSCAN_H
#define HIPIFY_LIB_DRIVER_INPUT_PROJECTSCAN_H

#include "IncludeSearch.h"
#include "Output/InPlace.h"
#include "hipify/BuildFiles/BuildFiles.h"
#include "hipify/Project/Project.h"
#include <atomic>

namespace hipify {

class ParsedFile;

/// Reads every source once, follows its includes to files of any extension, and
/// keeps what the second pass needs: no text, so memory follows the include
/// graph and the largest file. An entry that cannot be read gets its Failure.
class ProjectScan {
public:
  ProjectScan(const Invocation &Call, FileList &Files, const Mapping &Tables,
              Ledgers &State);

  /// The text to translate for entry \p Index: the file's or its backup's.
  Expected<FileData> read(unsigned Index) const;
  /// The second pass for one file.
  Expected<Translation> translate(unsigned Index, StringRef Text) const;

  bool wasRead(unsigned Index) const { return PerFile[Index].IsQueued; }
  History historyOf(unsigned Index) const { return PerFile[Index].Past; }
  ArrayRef<std::string> includeFoldersOf(unsigned Index) const {
    return PerFile[Index].IncludeFolders;
  }
  /// The folder that holds the support folder for entry \p Index: its root's,
  /// unless an earlier run in place had a root further up.
  StringRef supportHomeOf(unsigned Index) const;
  /// The relative path from the entry's folder to the support folder, with a
  /// closing slash. It is empty if the headers are to be pasted in.
  std::string supportFolderOf(unsigned Index) const;
  /// Its files are numbered like the file list's entries.
  const Project &project() const { return *Graph; }

private:
  struct FileState {
    bool IsQueued = false;
    bool IsPlain = false;
    History Past = History::Fresh;
    std::vector<std::string> IncludeFolders;
    std::string SupportHome;
    /// Edits of include paths that come before all rules. They move no text.
    std::vector<Edit> Respellings;
    std::vector<Finding> Findings;
    /// The file names of its quoted includes that were not found.
    std::vector<std::string> MissingHeaders;
  };

  /// Resolves the file's includes, and records how to respell them.
  std::vector<FoundInclude> findIncludes(unsigned Index,
                                         const ParsedFile &Parsed,
                                         const FileFacts &Facts,
                                         const IncludeSearch &Search);
  Error scanSource(unsigned Index, StringRef Text, const IncludeSearch &Search,
                   ProjectFile &Out, std::vector<FoundInclude> &Includes);
  void scan(unsigned Index, const IncludeSearch &Search, ProjectFile &Out,
            std::vector<FoundInclude> &Includes);
  Expected<Translation> translateSource(unsigned Index, StringRef Text) const;
  void scanAll(std::vector<ProjectFile> &Sources);
  void collectFragmentNeeds();
  void addSourcesToBuild();
  FileContext contextOf(unsigned Index) const;

  const Invocation &Call;
  FileList &Files;
  const Mapping &Tables;
  Ledgers &State;
  std::vector<FileState> PerFile;
  std::optional<Project> Graph;
  BuildProject Build;
  std::atomic<bool> HasPerThreadStream = false;
  /// Standard input and pipes cannot be read twice.
  std::map<unsigned, FileData> Streams;
  std::mutex StreamsLock;
};

} // namespace hipify

#endif
