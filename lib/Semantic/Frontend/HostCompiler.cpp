//===- HostCompiler.cpp - Runs the build's own g++ or gcc -----------------===//

#include "Frontend/HostCompiler.h"
#include "hipify/Core/Data.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"
#include <cstdlib>

namespace hipify {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

Mirror::~Mirror() {
  if (!Root.empty())
    (void)fs::remove_directories(Root);
}

Error Mirror::update() {
  if (Root.empty()) {
    if (llvm::all_of(llvm::enumerate(Project.files()), [&](const auto &File) {
          return Project.text(File.index()) == File.value().Original;
        }))
      return Error::success();
    llvm::SmallString<128> Folder;
    if (std::error_code Fault =
            fs::createUniqueDirectory("hipify-verify", Folder))
      return llvm::createStringError("cannot make a temporary folder: " +
                                     Fault.message());
    Root = Folder.str();
    // The compiler's paths are compared with it after their links are followed.
    if (!fs::real_path(Root, Folder))
      Root = Folder.str();
  }

  auto Write = [&](const Twine &Place, StringRef Text) -> Error {
    std::string Path = (Root + Place).str();
    uint64_t Hash = llvm::xxh3_64bits(Text);
    if (std::exchange(Written[Path], Hash) == Hash)
      return Error::success();
    if (std::error_code Fault = fs::create_directories(path::parent_path(Path)))
      return llvm::createFileError(Path, Fault);
    return llvm::writeToOutput(Path, [&](raw_ostream &OS) {
      OS << Text;
      return Error::success();
    });
  };
  for (auto [Index, File] : llvm::enumerate(Project.files()))
    if (Error Failure = Write(File.Path, Project.text(Index)))
      return Failure;
  for (StringRef Folder : supportFolders(Project.files()))
    for (const DataFile &Header : dataFiles("support/"))
      if (Error Failure =
              Write(Folder + "/" + path::filename(Header.Path), Header.Text))
        return Failure;
  return Error::success();
}

static std::vector<std::string>
commandLine(const ParseSettings &Setting, const Unit &Source, StringRef Root) {
  const SemanticFile &File = Setting.Project.files()[Source.File];
  std::vector<std::string> Words{Source.HostCompiler, "-fsyntax-only", "-H",
                                 "-fdiagnostics-color=never",
                                 Source.IsC ? "-xc" : "-xc++"};
  if (!Root.empty())
    Words.push_back(("-iquote" + path::parent_path(File.Path)).str());
  // Each folder and forced include is sought in the mirror first.
  for (StringRef Flag : Source.Flags) {
    bool IsReplaced = false;
    for (StringRef Name :
         {"-I", "-isystem", "-iquote", "-idirafter", "-include"}) {
      llvm::SmallString<256> Real;
      if (Root.empty() || !Flag.starts_with(Name) ||
          fs::real_path(Flag.drop_front(Name.size()), Real) ||
          !fs::exists(Root + Real))
        continue;
      Words.push_back((Name + Root + Real).str());
      IsReplaced = Name == "-include";
    }
    if (!IsReplaced)
      Words.push_back(Flag.str());
  }
  // The command of a tree that is translated already must have these itself.
  if (!File.IsHip) {
    Words.push_back("-D__HIP_PLATFORM_AMD__");
    Words.push_back("-idirafter" + Setting.Tools.Rocm + "/include");
  }
  Words.push_back((Root + File.Path).str());
  return Words;
}

namespace {

/// Reads what GCC and Clang print with -H.
class MessageReader {
public:
  MessageReader(const Workspace &Project, unsigned UnitFile, StringRef Root)
      : Project(Project), Root(Root), Last{UnitFile, 0} {
    Result.FilesRead.push_back(UnitFile);
  }

  void read(StringRef Line) {
    static const llvm::Regex Message(
        "^(In file included from | +from )?([^ "
        "][^:]*):([0-9]+)(:([0-9]+))?[:,]( (fatal )?error: (.*))?");
    if (StringRef Path = Line.ltrim('.');
        Path.size() < Line.size() && Path.consume_front(" "))
      return addFile(Path);
    SmallVector<StringRef, 9> Parts;
    if (!Message.match(Line, &Parts))
      return;
    std::optional<unsigned> File = find(Parts[2]);
    // An error in a foreign header goes to the project's line that led there,
    // which the first `included from` or `required from` of ours names.
    if (File && !Parts[1].starts_with(" "))
      Last = {*File, offsetOf(*File, Parts[3], Parts[5])};
    else if (File && !HasContext)
      Last = {*File, offsetOf(*File, Parts[3], "")};
    HasContext = File || (HasContext && Parts[1].starts_with(" "));
    if (!Parts[8].empty())
      addError(Parts[8], File ? ""
                              : (" (in " + path::filename(Parts[2]) + ":" +
                                 Parts[3] + ")")
                                    .str());
  }

  ParseResult Result;

private:
  std::optional<unsigned> find(StringRef Path) const {
    llvm::SmallString<256> Real;
    if (fs::real_path(Path, Real))
      return std::nullopt;
    Path = Real;
    Path.consume_front(Root);
    llvm::ErrorOr<llvm::vfs::Status> Info = Project.fileSystem()->status(Path);
    return Info ? Project.find(Info->getUniqueID()) : std::nullopt;
  }

  void addFile(StringRef Path) {
    llvm::SmallString<256> Real;
    if (std::optional<unsigned> File = find(Path))
      Result.FilesRead.push_back(*File);
    else if (!fs::real_path(Path, Real) &&
             (Root.empty() || !Real.starts_with(Root)))
      Result.ForeignFiles.emplace_back(Real);
  }

  size_t offsetOf(unsigned File, StringRef LineText,
                  StringRef ColumnText) const {
    unsigned Line = 1, Column = 1;
    llvm::to_integer(LineText, Line);
    llvm::to_integer(ColumnText, Column);
    StringRef Text = Project.text(File);
    StringRef Found = LineIndex(Text).line(
        std::clamp(Line, 1u, std::max(countLines(Text), 1u)));
    return Project.toOriginal(
        File, Found.substr(std::max(Column, 1u) - 1).begin() - Text.begin());
  }

  void addError(StringRef Message, StringRef Where) {
    CompileError Error{Last.first, Last.second, CompileError::Kind::Other,
                       (Message + Where).str()};
    if (Message.consume_back(": No such file or directory") ||
        Message.consume_back(" file not found")) {
      Error.What = CompileError::Kind::MissingHeader;
      Error.Subject = Message.trim('\'');
    }
    Result.Errors.push_back(std::move(Error));
  }

  const Workspace &Project;
  StringRef Root;
  /// The file and original offset that the messages last named.
  std::pair<unsigned, size_t> Last;
  bool HasContext = false;
};

} // namespace

ParseResult runHostCompiler(const ParseSettings &Setting, const Unit &Source,
                            StringRef MirrorRoot) {
  auto Failed = [&](const Twine &Why) {
    return ParseResult{
        {{Source.File, 0, CompileError::Kind::Crash,
          (Source.HostCompiler + " did not finish: " + Why).str()}},
        {Source.File}};
  };
  llvm::SmallString<128> Log;
  if (std::error_code Fault = fs::set_current_path(Source.Folder))
    return Failed("cannot enter '" + Source.Folder + "': " + Fault.message());
  if (std::error_code Fault =
          fs::createTemporaryFile("hipify-verify", "log", Log))
    return Failed(Fault.message());
  llvm::FileRemover Remover(Log);

  // The messages are read, so they must be in English.
  setenv("LC_ALL", "C", /*overwrite=*/1);
  std::vector<std::string> Words = commandLine(Setting, Source, MirrorRoot);
  std::string Fault;
  int Status = llvm::sys::ExecuteAndWait(
      Source.HostCompiler, llvm::to_vector_of<StringRef>(Words), std::nullopt,
      {StringRef(), StringRef(), StringRef(Log)}, 0, 0, &Fault);
  auto Messages = llvm::MemoryBuffer::getFile(Log);
  if (Status < 0 || !Messages)
    return Failed(Fault);

  MessageReader Reader(Setting.Project, Source.File, MirrorRoot);
  for (StringRef Line : llvm::split((*Messages)->getBuffer(), '\n'))
    Reader.read(Line);
  // As when it refuses a flag.
  if (Status && Reader.Result.Errors.empty())
    return Failed((*Messages)->getBuffer().split('\n').first);
  return std::move(Reader.Result);
}

} // namespace hipify
