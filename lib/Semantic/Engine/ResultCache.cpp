//===- ResultCache.cpp - Keeps the results of parses between runs ---------===//

#include "Engine/ResultCache.h"
#include "Engine/Archive.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"

namespace hipify {

namespace fs = llvm::sys::fs;

namespace {

struct Input {
  std::string Path;
  /// Of a project's file, its hashOf(); of any other, its stampOf().
  uint64_t Hash = 0;

  auto fields() { return std::tie(Path, Hash); }
};

struct Entry {
  /// In Result, a file's number is its index here.
  std::vector<Input> Files;
  std::vector<Input> Foreign;
  ParseResult Result;

  auto fields() { return std::tie(Files, Foreign, Result); }
};

} // namespace

/// Appends each of \p Values to \p Key, so that no two lists give the same.
template <class... Ts> static void add(std::string &Key, Ts... Values) {
  (pack(Values, Key), ...);
}

static void forEachFileNumber(ParseResult &Result,
                              llvm::function_ref<void(unsigned &)> Visit) {
  llvm::for_each(Result.FilesRead, Visit);
  for (CompileError &Error : Result.Errors)
    Visit(Error.File);
  for (CastUse &Cast : Result.Casts)
    Visit(Cast.File);
  for (Fix &F : llvm::concat<Fix>(Result.Fixes, Result.Warnings)) {
    Visit(F.File);
    for (FilePatch &P : F.Patches)
      Visit(P.File);
    for (CompileError &Error : F.Cures)
      Visit(Error.File);
  }
}

ResultCache::ResultCache(const ParseSettings &Setting) : Setting(Setting) {
  llvm::SmallString<128> Home;
  if (std::optional<std::string> Given =
          llvm::sys::Process::GetEnv("HIPIFY_CACHE_DIR"))
    Folder = *Given;
  else if (llvm::sys::path::cache_directory(Home))
    Folder = (Home + "/hipify").str();
  if (Folder.empty() ||
      fs::create_directories(Folder, /*IgnoreExisting=*/true, fs::owner_all)) {
    Folder.clear();
    return;
  }
  llvm::CachePruningPolicy Policy;
  Policy.MaxSizeBytes = 256 << 20;
  llvm::pruneCache(Folder, Policy);

  const Toolchain &Tools = Setting.Tools;
  const SemanticOptions &Options = Setting.Options;
  const Target &For = Setting.Tables.target();
  add(Common, stampOf(fs::getMainExecutable("hipify", nullptr)), Tools.Rocm,
      Tools.Resources, Tools.Gpu,
      stampOf(Tools.Rocm + "/include/hip/hip_version.h"), Options.Repair,
      Options.Trace, Options.DisabledRules, For.Rocm.getAsString(), For.Roc,
      For.Support);
  for (StringRef Variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    add(Common, llvm::sys::Process::GetEnv(Variable).value_or(""));
  // A repair may rename by the user's map.
  const UserMap &Map = Setting.Tables.userMap();
  for (const auto &Rename : Map.Names)
    add(Common, Rename.first().str(), Rename.second);
  for (StringRef Name : Map.Kept.keys())
    add(Common, Name.str());
  add(Common, Map.KeptPrefixes);

  for (auto [Index, File] : llvm::enumerate(Setting.Project.files()))
    FileByPath.try_emplace(File.Path, Index);
}

uint64_t ResultCache::stampOf(StringRef Path) {
  auto [Known, IsNew] = Stamps.try_emplace(Path);
  if (fs::file_status Status; IsNew && !fs::status(Path, Status)) {
    std::string Key;
    add(Key, Status.getSize(),
        Status.getLastModificationTime().time_since_epoch().count());
    Known->second = llvm::xxh3_64bits(Key);
  }
  return Known->second;
}

uint64_t ResultCache::hashOf(unsigned Index) {
  auto [Known, IsNew] = FileHashes.try_emplace(Index);
  if (!IsNew)
    return Known->second;
  const Workspace &Project = Setting.Project;
  const SemanticFile &File = Project.files()[Index];
  std::string Key;
  add(Key, File.Path, llvm::xxh3_64bits(File.Original),
      llvm::xxh3_64bits(Project.text(Index)), File.IsOutput, File.IsHip,
      File.Result.NativeWarps, File.SupportFolder);
  for (const Edit &Repair : Project.repairs(Index))
    add(Key, Repair.Offset, Repair.Length, Repair.Text.size());
  return Known->second = llvm::xxh3_64bits(Key);
}

std::string ResultCache::pathOf(const Unit &Source, Pass Side) {
  std::string Key = Common;
  add(Key, Side, Source.IsC, Source.Folder, Source.Flags, Source.HostCompiler,
      stampOf(Source.HostCompiler));
  for (unsigned File : reachedFrom(Setting.Project.files(), Source.File))
    add(Key, hashOf(File));
  llvm::XXH128_hash_t Hash =
      llvm::xxh3_128bits(llvm::arrayRefFromStringRef(Key));
  // pruneCache removes only files with this prefix.
  return Folder + "/llvmcache-" + llvm::utohexstr(Hash.high64) + "-" +
         llvm::utohexstr(Hash.low64);
}

std::optional<ParseResult> ResultCache::find(const Unit &Source, Pass Side) {
  if (Folder.empty())
    return std::nullopt;
  auto Buffer = llvm::MemoryBuffer::getFile(pathOf(Source, Side));
  StringRef Bytes = Buffer ? (*Buffer)->getBuffer() : "";
  uint64_t Checksum = 0;
  if (Bytes.size() < sizeof(Checksum))
    return std::nullopt;
  unpack(Checksum, Bytes);
  if (Checksum != llvm::xxh3_64bits(Bytes))
    return std::nullopt;

  Entry Kept = unpacked<Entry>(Bytes);
  auto IsSameFile = [&](const Input &File) {
    auto Index = FileByPath.find(File.Path);
    return Index != FileByPath.end() && hashOf(Index->second) == File.Hash;
  };
  // A header that has joined the project is now read as translated.
  auto IsSameForeign = [&](const Input &File) {
    return !FileByPath.contains(File.Path) && stampOf(File.Path) == File.Hash;
  };
  if (!llvm::all_of(Kept.Files, IsSameFile) ||
      !llvm::all_of(Kept.Foreign, IsSameForeign))
    return std::nullopt;
  forEachFileNumber(Kept.Result, [&](unsigned &File) {
    File = FileByPath[Kept.Files[File].Path];
  });
  return std::move(Kept.Result);
}

void ResultCache::store(const Unit &Source, Pass Side, ParseResult Result) {
  // A missing header, a crash and a pass that never started do not follow from
  // the files that were read.
  if (Folder.empty() ||
      llvm::any_of(Result.Errors,
                   [](const CompileError &Error) {
                     return Error.What == CompileError::Kind::MissingHeader ||
                            Error.What == CompileError::Kind::Crash;
                   }) ||
      Result.ForeignFiles.empty())
    return;
  Entry Kept;
  for (std::string &Path : std::exchange(Result.ForeignFiles, {}))
    Kept.Foreign.push_back({Path, stampOf(Path)});
  llvm::DenseMap<unsigned, unsigned> Numbers;
  forEachFileNumber(Result, [&](unsigned &File) {
    auto [Number, IsNew] = Numbers.try_emplace(File, Kept.Files.size());
    if (IsNew)
      Kept.Files.push_back({Setting.Project.files()[File].Path, hashOf(File)});
    File = Number->second;
  });
  Kept.Result = std::move(Result);

  std::string Bytes = packed(std::move(Kept));
  llvm::consumeError(
      llvm::writeToOutput(pathOf(Source, Side), [&](raw_ostream &OS) {
        OS << packed(llvm::xxh3_64bits(Bytes)) << Bytes;
        return Error::success();
      }));
}

} // namespace hipify
