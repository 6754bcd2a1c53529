//===- Project.h - From each file's facts to its context --------*- C++ -*-===//

#ifndef HIPIFY_PROJECT_PROJECT_H
#define HIPIFY_PROJECT_PROJECT_H

#include "hipify/Mapping/Mapping.h"
#include "hipify/Project/FileContext.h"
#include "llvm/ADT/SparseBitVector.h"

namespace hipify {

/// What an #include of \p Path provides once translated, by \p Row if it has
/// one.
HeaderSet providedHeaders(StringRef Path, const std::optional<HeaderRow> &Row);

/// In a HeaderSet: any header of CUDA's or ROCm's.
inline constexpr StringRef AnyToolkitHeader = "*";

enum class SourceKind {
  Unit,       ///< .c, .cpp, ...
  Header,     ///< .h, or any file that is included
  CudaUnit,   ///< .cu
  CudaHeader, ///< .cuh
  HipUnit,    ///< .hip
};

/// The kind that the extension of \p Path tells, if it is a source's.
std::optional<SourceKind> sourceKind(StringRef Path);

/// The file that an #include names.
struct IncludeTarget {
  int File = -1; ///< An index among the project's files, or -1.
  /// Several files fit as well, so nothing is concluded from its contents.
  bool IsGuess = false;
};

struct ProjectFile {
  SourceKind Kind = SourceKind::Header;
  FileFacts Facts;
  /// One for each of Facts.Includes.
  std::vector<IncludeTarget> Targets;
  /// An earlier run translated it, so its HIP says nothing of other files.
  bool IsOurOutput = false;
  /// Its name ends in .c. The project also sets it for what such files include.
  bool CompiledAsC = false;
};

/// The include graph, and what flows along it.
class Project {
public:
  Project(std::vector<ProjectFile> Files, const Mapping &Tables);

  /// All but the SupportFolder.
  FileContext contextOf(unsigned File) const;
  ArrayRef<IncludeTarget> targetsOf(unsigned File) const {
    return Nodes[File].Targets;
  }
  /// Whether it or what it includes needs ROCm's headers once translated.
  bool usesHip(unsigned File) const { return Nodes[File].UsesHip; }
  /// Whether it is a C++ source for a host compiler that reads Thrust or CUB.
  /// ROCm's versions of those compile only as HIP.
  bool needsHipCompiler(unsigned File) const {
    const Node &N = Nodes[File];
    return N.ReadsThrustOrCub && N.Kind == SourceKind::Unit &&
           !N.CompiledAsCuda;
  }

  /// The fragments, each after those that it includes. Each must be given its
  /// fragmentNeeds() before its includers' contexts are asked for.
  std::vector<unsigned> fragments() const;
  void setNeeds(unsigned Fragment, HeaderSet Needs) {
    Nodes[Fragment].Needs = std::move(Needs);
  }

private:
  /// Files that have FileFacts::Declarations, by index.
  using FileSet = llvm::SparseBitVector<>;

  struct Node : ProjectFile {
    /// Gathered from the file and what it includes.
    HeaderSet Provides, MayProvide;
    FileSet Seen;
    bool UsesHip = false, SeesHip = false, SeesCuda = false;
    bool ReadsThrustOrCub = false;
    /// Handed down by its includers.
    unsigned Includers = 0, HipIncluders = 0;
    HeaderSet Inherited;
    OwnNames InheritedOwn;
    FileSet SeenByIncluders;
    bool CompiledAsCuda = false, CompiledForHost = false;
    bool IsFragment = false, IsHip = false;
    HeaderSet Needs;
  };

  /// A header that is no file of the project.
  struct OutsideHeader {
    HeaderSet Provides;
    bool IsRenamed = false;
  };

  void findOutsideHeaders();
  void sortIncludesFirst();
  void gather(unsigned File);
  void handDown(Node &N);
  IncludeContext includeContext(const Node &N, size_t Include) const;

  const Mapping &Tables;
  std::vector<Node> Nodes;
  llvm::StringMap<OutsideHeader> OutsideHeaders; ///< By spelling.
  std::vector<unsigned> IncludesFirst;
};

} // namespace hipify

#endif
