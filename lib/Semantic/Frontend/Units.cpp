//===- Units.cpp - Which files are parsed, with which flags ---------------===//

#include "Frontend/Units.h"
#include "hipify/Mapping/NvccFlags.h"
#include "hipify/Semantic/CompileCommands.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/StringSaver.h"

namespace hipify {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using Flags = std::vector<std::string>;

/// Flags whose value may be the next word.
static constexpr StringRef ValuedFlags[] = {
    "-I", "-D", "-U", "-isystem", "-iquote", "-idirafter", "-include"};
/// The starts of the other flags of a build that change what is accepted.
static constexpr StringRef DialectFlags[] = {"-std=",
                                             "-fopenmp",
                                             "-fgpu-rdc",
                                             "-fno-exceptions",
                                             "-fno-rtti",
                                             "-funsigned-char",
                                             "-fms-extensions",
                                             "-ftemplate-depth=",
                                             "-fconstexpr-depth=",
                                             "-march=",
                                             "-mavx",
                                             "-msse",
                                             "-mfma",
                                             "-mf16c",
                                             "-fgpu-default-stream="};

static bool startsWithAny(StringRef Word, ArrayRef<StringRef> Starts) {
  return llvm::any_of(Starts,
                      [&](StringRef Start) { return Word.starts_with(Start); });
}

static std::string absolute(StringRef Folder, StringRef Path) {
  llvm::SmallString<128> Result(Path);
  path::make_absolute(Folder, Result);
  return Result.str().str();
}

static Flags joinValues(ArrayRef<std::string> Words) {
  Flags Result;
  while (!Words.empty()) {
    Result.push_back(Words.consume_front());
    if (!Words.empty() && llvm::is_contained(ValuedFlags, Result.back()))
      Result.back() += Words.consume_front();
  }
  return Result;
}

/// Whether \p Flag puts CUDA's own headers on the path. They would hide
/// ROCm's Thrust, and make an include that was not translated look right.
static bool namesToolkit(StringRef Flag, StringRef Folder) {
  if (!Flag.consume_front("-I") && !Flag.consume_front("-isystem"))
    return false;
  std::string Headers = absolute(Folder, Flag);
  return fs::exists(Headers + "/crt/host_defines.h") ||
         fs::exists(Headers + "/../crt/host_defines.h");
}

/// The compiler of \p Command, past any launcher such as ccache.
static StringRef compilerOf(const CompileCommand &Command) {
  for (StringRef Word : Command.CommandLine)
    if (!llvm::is_contained({"ccache", "sccache", "distcc", "icecc", "env"},
                            path::filename(Word)) &&
        !Word.contains('='))
      return Word;
  return {};
}

static bool runsNvcc(const CompileCommand &Command) {
  // A launcher of the project's own may come first.
  return path::stem(compilerOf(Command)) == "nvcc" ||
         llvm::any_of(
             ArrayRef(Command.CommandLine).take_front(2),
             [](StringRef Word) { return path::stem(Word) == "nvcc"; });
}

/// Whether \p Command compiles plain C or C++ with GCC or Clang. No other
/// program that a database names is ever run.
static bool runsHostCompiler(const CompileCommand &Command) {
  static const llvm::Regex Name("^(.+-)?(gcc|g\\+\\+|cc|c\\+\\+|(amd)?clang(\\+"
                                "\\+)?|mpi(cc|cxx|c\\+\\+))(-[0-9.]+)?$");
  StringRef Extension = path::extension(Command.Filename);
  return Name.match(path::filename(compilerOf(Command))) &&
         Extension != ".hip" &&
         (Extension != ".cu" ||
          llvm::is_contained(Command.CommandLine, "c++")) &&
         llvm::none_of(Command.CommandLine, [](StringRef Word) {
           return llvm::is_contained({"hip", "-xhip", "cuda", "-xcuda"},
                                     Word) ||
                  Word.starts_with("--offload-arch");
         });
}

/// The path of the compiler that \p Command runs, if it is installed.
static std::string installedCompiler(const CompileCommand &Command) {
  StringRef Name = compilerOf(Command);
  llvm::ErrorOr<std::string> Path = Name.contains('/')
                                        ? absolute(Command.Directory, Name)
                                        : llvm::sys::findProgramByName(Name);
  return Path && fs::can_execute(*Path) ? *Path : "";
}

/// Appends Clang's words for \p Words to \p Out, with option files read.
static Error translateWords(ArrayRef<StringRef> Words,
                            const CompileCommand &Command, unsigned Depth,
                            Flags &Out) {
  constexpr unsigned MaxDepth = 16;
  bool IsNvcc = runsNvcc(Command);
  while (!Words.empty()) {
    std::optional<NvccFlag> Flag = IsNvcc ? readNvccFlag(Words) : std::nullopt;
    if (!Flag)
      Flag = NvccFlag{{}, {}, 1, FlagRole::Plain, {Words.front().str()}};
    Words = Words.drop_front(Flag->Words);
    for (StringRef Word : Flag->Hip) {
      if (!Word.consume_front("@")) {
        Out.push_back(Word.str());
        continue;
      }
      std::string Path = absolute(Command.Directory, Word);
      auto Text = llvm::MemoryBuffer::getFile(Path);
      if (!Text)
        return llvm::createFileError(Path, Text.getError());
      if (Depth == MaxDepth)
        return llvm::createStringError("'" + Path +
                                       "': option files name each other");
      llvm::BumpPtrAllocator Storage;
      llvm::StringSaver Saver(Storage);
      SmallVector<const char *> Inner;
      llvm::cl::TokenizeGNUCommandLine((*Text)->getBuffer(), Saver, Inner);
      if (Error E = translateWords(SmallVector<StringRef>(ArrayRef(Inner)),
                                   Command, Depth + 1, Out))
        return E;
    }
  }
  return Error::success();
}

/// Whether \p Flag changes what a host compiler accepts, beyond DialectFlags.
static bool bearsOnHostCompiler(StringRef Flag) {
  return (Flag.starts_with("-W") && !Flag.contains(',')) ||
         Flag.starts_with("-O") ||
         llvm::is_contained({"-fpermissive", "-pedantic", "-pedantic-errors",
                             "-pthread", "-w"},
                            Flag);
}

static Expected<Flags> flagsOf(const CompileCommand &Command) {
  Flags Words;
  SmallVector<StringRef> Line(ArrayRef(Command.CommandLine));
  if (Error E = translateWords(Line, Command, 0, Words))
    return E;
  Flags Result = joinValues(Words);
  bool IsForHost = runsHostCompiler(Command);
  llvm::erase_if(Result, [&](StringRef Flag) {
    return !(startsWithAny(Flag, ValuedFlags) ||
             startsWithAny(Flag, DialectFlags) ||
             (IsForHost && bearsOnHostCompiler(Flag))) ||
           Flag == "-include-pch" || namesToolkit(Flag, Command.Directory);
  });
  return Result;
}

/// The first command of the database at \p Path for each of the project's
/// files.
static Expected<std::map<unsigned, CompileCommand>>
readCommands(StringRef Path, const Workspace &Project) {
  std::map<unsigned, CompileCommand> Commands;
  if (Path.empty())
    return Commands;
  Expected<std::vector<CompileCommand>> All = loadCompileCommands(Path);
  if (!All)
    return All.takeError();
  for (CompileCommand &Command : *All) {
    fs::UniqueID Id;
    if (!fs::getUniqueID(absolute(Command.Directory, Command.Filename), Id))
      if (std::optional<unsigned> File = Project.find(Id))
        Commands.try_emplace(*File, std::move(Command));
  }
  if (Commands.empty())
    return llvm::createStringError("'" + Path +
                                   "' has no command for any of these sources; "
                                   "give hipify the tree that was configured");
  return Commands;
}

std::vector<unsigned> reachedFrom(ArrayRef<SemanticFile> Files, unsigned Root) {
  llvm::SetVector<unsigned> Reached;
  Reached.insert(Root);
  for (size_t I = 0; I < Reached.size(); ++I)
    Reached.insert_range(Files[Reached[I]].Includes);
  return {Reached.begin(), Reached.end()};
}

/// An -I for each folder in which an include of \p Root, at any depth, lies.
static Flags layoutFlags(ArrayRef<SemanticFile> Files, unsigned Root) {
  llvm::SetVector<StringRef> Folders;
  for (unsigned File : reachedFrom(Files, Root))
    Folders.insert_range(Files[File].IncludeFolders);
  Flags Result;
  for (StringRef Folder : Folders)
    Result.push_back(("-I" + Folder).str());
  return Result;
}

/// \p Given, which is relative to the current folder, for use in any folder.
static Flags anchor(ArrayRef<std::string> Given) {
  llvm::SmallString<128> Here;
  if (fs::current_path(Here))
    Here = ".";
  Flags Result = joinValues(Given);
  for (std::string &Flag : Result)
    for (StringRef Name : ArrayRef(ValuedFlags)) {
      StringRef Value = Flag;
      if (Name != "-D" && Name != "-U" && Value.consume_front(Name) &&
          fs::exists(Value))
        Flag = Name.str() + absolute(Here, Value);
    }
  return Result;
}

std::string gpuOfDatabase(StringRef Path) {
  // findUnits reports a database that cannot be read.
  if (auto All = Path.empty()
                     ? std::nullopt
                     : llvm::expectedToOptional(loadCompileCommands(Path)))
    for (const CompileCommand &Command : *All)
      for (StringRef Word : Command.CommandLine)
        if (Word.consume_front("--offload-arch=") && Word.starts_with("gfx"))
          return Word.split(',').first.str();
  return {};
}

Expected<std::vector<Unit>> findUnits(const Workspace &Project,
                                      const SemanticOptions &Options) {
  auto Commands = readCommands(Options.CompileCommands, Project);
  if (!Commands)
    return Commands.takeError();

  ArrayRef<SemanticFile> Files = Project.files();
  std::vector<bool> IsIncluded(Files.size());
  for (const SemanticFile &File : Files)
    for (unsigned Header : File.Includes)
      IsIncluded[Header] = true;
  bool HasUnits = llvm::any_of(
      Files, [](const SemanticFile &F) { return F.IsOutput && F.IsUnit; });
  Flags Given = anchor(Options.Flags);

  std::vector<Unit> Units;
  for (auto [Index, File] : llvm::enumerate(Files)) {
    auto Listed = Commands->find(Index);
    const CompileCommand *Command =
        Listed == Commands->end() ? nullptr : &Listed->second;
    bool IsRoot = !IsIncluded[Index] && (File.IsUnit || !HasUnits);
    // A database says which files the build uses.
    if (!File.IsOutput || !(Commands->empty() ? IsRoot : Command != nullptr))
      continue;
    // Neither its text nor its compiler changes.
    if (Command && !runsNvcc(*Command) && !File.UsesHip && !File.CompiledAsCuda)
      continue;

    Unit U{unsigned(Index),
           path::extension(File.Path) == ".c" && !File.CompiledAsCuda};
    if (Command) {
      U.Folder = Command->Directory;
      if (Error E = flagsOf(*Command).moveInto(U.Flags))
        return E;
      U.IsForHostCompiler = runsHostCompiler(*Command);
      if (U.IsForHostCompiler) {
        U.IsC = path::extension(File.Path) == ".c" &&
                !compilerOf(*Command).contains("++");
        U.HostCompiler = installedCompiler(*Command);
      }
    }
    llvm::append_range(U.Flags, Given);
    if (!Command)
      llvm::append_range(U.Flags, layoutFlags(Files, Index));
    llvm::erase_if(U.Flags, [&](StringRef Flag) {
      return Flag.starts_with("-std=") && Flag.contains("++") == U.IsC;
    });
    Units.push_back(std::move(U));
  }
  return Units;
}

} // namespace hipify
