//===- Project.cpp - From each file's facts to its context ----------------===//

#include "hipify/Project/Project.h"
#include "hipify/Core/Support.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

namespace hipify {

HeaderSet providedHeaders(StringRef Path, const std::optional<HeaderRow> &Row) {
  HeaderSet Result;
  if (size_t At = Path.find(SupportFolderName); At != StringRef::npos)
    return {Path.drop_front(At).str()};
  if (Row)
    for (StringRef Header : Row->Hip)
      Result.insert(isSupportHeader(*Row, Header) ? RuntimeHeader.str()
                                                  : Header.str());
  if (Path.starts_with("hip") && Path.contains('/'))
    Result.insert(Path.str());
  if (Result.count(RuntimeHeader))
    Result.insert(RuntimeApiHeader.str());
  if (Row || !Result.empty())
    Result.insert(AnyToolkitHeader.str());
  return Result;
}

std::optional<SourceKind> sourceKind(StringRef Path) {
  // A template for the build system, a backup, or a variant such as `a.h.cuda`
  // that the build links into place, is what its stem is.
  (void)(Path.consume_back(".in") || Path.consume_back(".prehip") ||
         Path.consume_back_insensitive(".cuda") ||
         Path.consume_back_insensitive(".gpu"));
  return llvm::StringSwitch<std::optional<SourceKind>>(
             llvm::sys::path::extension(Path).lower())
      .Case(".cu", SourceKind::CudaUnit)
      .Cases({".cuh", ".hu"}, SourceKind::CudaHeader)
      .Case(".hip", SourceKind::HipUnit)
      .Cases({".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".cppm", ".ixx"},
             SourceKind::Unit)
      .Cases({".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp",
              ".tcc", ".txx", ".icc"},
             SourceKind::Header)
      .Default(std::nullopt);
}

static bool isUnit(SourceKind Kind) {
  return Kind != SourceKind::Header && Kind != SourceKind::CudaHeader;
}

static bool isThrustOrCub(StringRef Header) {
  return (Header.starts_with("thrust/") || Header.starts_with("cub/") ||
          Header.starts_with("hipcub/")) &&
         Header != "thrust/version.h";
}

static void addAll(HeaderSet &To, const HeaderSet &From) {
  To.insert(From.begin(), From.end());
}

static void addAll(OwnNames &To, const OwnNames &From) {
  for (const auto &[Name, Bits] : From)
    To[Name] |= Bits;
}

/// Removes from \p Set, a set or a map, what \p Other lacks.
template <class T> static void intersect(T &Set, const T &Other) {
  T Common;
  std::set_intersection(Set.begin(), Set.end(), Other.begin(), Other.end(),
                        std::inserter(Common, Common.end()));
  Set = std::move(Common);
}

Project::Project(std::vector<ProjectFile> Files, const Mapping &Tables)
    : Tables(Tables), Nodes(Files.size()) {
  for (auto [N, File] : llvm::zip_equal(Nodes, Files))
    static_cast<ProjectFile &>(N) = std::move(File);
  findOutsideHeaders();
  sortIncludesFirst();
  for (unsigned File : IncludesFirst)
    gather(File);
  for (unsigned File : llvm::reverse(IncludesFirst))
    handDown(Nodes[File]);
}

void Project::findOutsideHeaders() {
  for (const Node &N : Nodes)
    for (auto [Line, Target] : llvm::zip_equal(N.Facts.Includes, N.Targets))
      if (Target.File < 0 && !OutsideHeaders.contains(Line.Path)) {
        std::optional<HeaderRow> Row = Tables.header(Line.Path);
        OutsideHeaders[Line.Path] = {providedHeaders(Line.Path, Row),
                                     Row && Row->State != Status::Same &&
                                         !Row->Hip.empty()};
      }
}

/// A depth-first search. An #include that closes a cycle becomes a guess, since
/// include guards make it empty.
void Project::sortIncludesFirst() {
  enum Mark : char { New, Open, Done };
  std::vector<Mark> Marks(Nodes.size(), New);
  std::vector<std::pair<unsigned, size_t>> Stack;
  for (bool Units : {true, false})
    for (unsigned Root = 0; Root < Nodes.size(); ++Root) {
      if (Marks[Root] == New && isUnit(Nodes[Root].Kind) == Units)
        Stack.emplace_back(Root, 0);
      while (!Stack.empty()) {
        auto &[File, Next] = Stack.back();
        Marks[File] = Open;
        if (Next == Nodes[File].Targets.size()) {
          Marks[File] = Done;
          IncludesFirst.push_back(File);
          Stack.pop_back();
          continue;
        }
        IncludeTarget &Target = Nodes[File].Targets[Next++];
        if (Target.File >= 0 && Marks[Target.File] == Open)
          Target.IsGuess = true;
        else if (Target.File >= 0 && Marks[Target.File] == New)
          Stack.emplace_back(Target.File, 0);
      }
    }
}

IncludeContext Project::includeContext(const Node &N, size_t Include) const {
  const IncludeFact &Line = N.Facts.Includes[Include];
  const IncludeTarget &Target = N.Targets[Include];
  IncludeContext Result;
  Result.IsProjectFile = Target.File >= 0;
  if (Line.IsDead || Target.IsGuess)
    return Result;
  if (!Result.IsProjectFile) {
    Result.Provides = OutsideHeaders.at(Line.Path).Provides;
    Result.MayProvide = Result.Provides;
    return Result;
  }
  const Node &Included = Nodes[Target.File];
  Result.Provides = Included.Provides;
  Result.MayProvide = Included.MayProvide;
  Result.Needs = Included.Needs;
  if (N.CompiledAsCuda && isUnit(N.Kind)) {
    Result.MacrosUseRuntime = Included.Facts.MacrosUseRuntime;
    Result.TestsCompiler = Included.Facts.TestsCompiler;
    if (Included.Facts.TestsForRuntime)
      Result.Needs.insert(RuntimeHeader.str());
  }
  return Result;
}

void Project::gather(unsigned File) {
  Node &N = Nodes[File];
  FileFacts &Facts = N.Facts;
  if (Facts.Declarations)
    N.Seen.set(File);
  for (auto [Index, Line, Target] :
       llvm::enumerate(Facts.Includes, N.Targets)) {
    IncludeContext Include = includeContext(N, Index);
    addAll(N.MayProvide, Include.MayProvide);
    if (!Line.IsConditional)
      addAll(N.Provides, Include.Provides);

    if (Target.File < 0 && !Line.IsDead) {
      Facts.HasCudaNames |= OutsideHeaders.at(Line.Path).IsRenamed;
      Facts.HasHip |=
          !Line.IsConditional && StringRef(Line.Path).starts_with("hip/");
      N.ReadsThrustOrCub |= !Line.DependsOnCompiler && isThrustOrCub(Line.Path);
    }
    if (Target.File < 0 || Target.IsGuess)
      continue;
    const Node &Included = Nodes[Target.File];
    addAll(Facts.Own, Included.Facts.Own);
    N.Seen |= Included.Seen;
    Facts.MacrosUseRuntime |= Included.Facts.MacrosUseRuntime;
    Facts.TestsForRuntime |= Included.Facts.TestsForRuntime;
    Facts.TestsCompiler |= Included.Facts.TestsCompiler;
    N.UsesHip |= Included.UsesHip;
    N.ReadsThrustOrCub |=
        !Line.IsDead && !Line.DependsOnCompiler && Included.ReadsThrustOrCub;
    N.SeesHip |= Included.SeesHip;
    N.SeesCuda |= Included.SeesCuda;
  }
  N.SeesHip |= Facts.HasHip && !Facts.HasCudaNames && !N.IsOurOutput;
  N.SeesCuda |= Facts.HasCudaNames || N.IsOurOutput;
  N.UsesHip |= Facts.HasCudaNames || Facts.HasDeviceCode || Facts.HasHip ||
               N.MayProvide.count(AnyToolkitHeader);
}

void Project::handDown(Node &N) {
  const FileFacts &Facts = N.Facts;
  bool HasCudaExtension =
      N.Kind == SourceKind::CudaUnit || N.Kind == SourceKind::CudaHeader;
  N.CompiledAsCuda |= HasCudaExtension || Facts.HasDeviceCode;
  N.CompiledForHost |= !N.CompiledAsCuda && N.Kind != SourceKind::HipUnit;
  bool IsAmongHipFiles = (N.Includers && N.HipIncluders == N.Includers) ||
                         (N.SeesHip && !N.SeesCuda && !Facts.HasCudaHints);
  N.IsHip = !Facts.HasCudaNames &&
            (Facts.HasHip || N.Kind == SourceKind::HipUnit || IsAmongHipFiles);

  OwnNames Own = Facts.Own;
  addAll(Own, N.InheritedOwn);
  HeaderSet SoFar = N.Inherited;
  for (auto [Index, Line, Target] :
       llvm::enumerate(Facts.Includes, N.Targets)) {
    if (Target.File >= 0 && !Line.IsDead) {
      Node &Included = Nodes[Target.File];
      Included.CompiledAsCuda |= N.CompiledAsCuda && !Target.IsGuess;
      Included.CompiledForHost |= N.CompiledForHost && !Target.IsGuess;
      Included.CompiledAsC |= N.CompiledAsC && !Target.IsGuess;
      // An included unit may be compiled alone too, so it inherits nothing.
      if (!Target.IsGuess && !isUnit(Included.Kind)) {
        if (Included.Includers) {
          intersect(Included.Inherited, SoFar);
          intersect(Included.InheritedOwn, Own);
        } else {
          Included.Inherited = SoFar;
          Included.InheritedOwn = Own;
        }
        Included.SeenByIncluders |= N.Seen;
        Included.SeenByIncluders |= N.SeenByIncluders;
      }
      Included.Includers += !Target.IsGuess;
      Included.HipIncluders += !Target.IsGuess && N.IsHip && !N.IsOurOutput;
      Included.IsFragment |= (Line.IsNested || N.IsFragment) && !Target.IsGuess;
    }
    IncludeContext Include = includeContext(N, Index);
    if (!N.CompiledAsCuda)
      addAll(SoFar, Include.MayProvide);
    else if (!Line.IsConditional)
      addAll(SoFar, Include.Provides);
  }
}

FileContext Project::contextOf(unsigned File) const {
  const Node &N = Nodes[File];
  FileContext Context;
  Context.IsUnit = isUnit(N.Kind);
  Context.CompiledAsCuda = N.CompiledAsCuda;
  Context.CompiledForHost = N.CompiledForHost;
  Context.CompiledAsC = N.CompiledAsC;
  Context.IsHip = N.IsHip;
  Context.IsFragment = N.IsFragment;
  Context.Own = N.Facts.Own;
  addAll(Context.Own, N.InheritedOwn);
  VisibleDeclarations &Visible = Context.Visible;
  Visible.Own = N.Facts.Declarations.get();
  if (Visible.Own)
    Visible.Files.push_back(Visible.Own);
  for (const FileSet &Set : {N.Seen, N.SeenByIncluders - N.Seen})
    for (unsigned Other : Set)
      if (Other != File)
        Visible.Files.push_back(Nodes[Other].Facts.Declarations.get());
  Context.Inherited = N.Inherited;
  for (size_t Index = 0; Index < N.Targets.size(); ++Index)
    Context.Includes.push_back(includeContext(N, Index));
  return Context;
}

std::vector<unsigned> Project::fragments() const {
  std::vector<unsigned> Result = IncludesFirst;
  llvm::erase_if(Result,
                 [&](unsigned File) { return !Nodes[File].IsFragment; });
  return Result;
}

} // namespace hipify
