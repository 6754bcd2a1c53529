//===- OptionalCode.h - Code outside the default build ----------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_INPUT_OPTIONALCODE_H
#define HIPIFY_LIB_DRIVER_INPUT_OPTIONALCODE_H

#include "ProjectScan.h"
#include "hipify/BuildFiles/BuildOptions.h"

namespace hipify {

/// Finds the lines that are built only with an option that is off by default:
/// by an #if around them, by their file, or by all the includes of their file.
/// Threads may share it.
class OptionalCode {
public:
  OptionalCode(const FileList &Files, const ProjectScan &Scan)
      : Files(Files), Scan(Scan) {}

  /// Sets the Option of those \p Findings of entry \p Index that ask for work.
  void mark(unsigned Index, StringRef Text, std::vector<Finding> &Findings);

private:
  void indexFiles();
  const BuildOptions &optionsIn(StringRef Folder, const Root &Tree);
  std::string optionOfFile(unsigned Index);
  std::string optionOfInclude(unsigned Includer, unsigned Included);

  const FileList &Files;
  const ProjectScan &Scan;
  std::mutex Lock;
  bool IsIndexed = false;
  llvm::StringMap<SmallVector<unsigned, 2>> BuildFilesByFolder;
  /// For each entry, the entries that include it.
  std::vector<std::vector<unsigned>> Includers;
  /// What the build files in and above a folder say.
  llvm::StringMap<BuildOptions> OptionsByFolder;
  std::map<unsigned, std::string> OptionByFile;
};

} // namespace hipify

#endif
