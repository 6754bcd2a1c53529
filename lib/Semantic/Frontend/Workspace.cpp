//===- Workspace.cpp - The project's text, as Clang reads it --------------===//

#include "Frontend/Workspace.h"
#include "hipify/Core/Data.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;
namespace vfs = llvm::vfs;
using llvm::ErrorOr;
using llvm::MemoryBuffer;

namespace {

class TextFile : public vfs::File {
public:
  TextFile(vfs::Status Info, StringRef Text)
      : Info(std::move(Info)), Text(Text) {}

  ErrorOr<vfs::Status> status() override { return Info; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                   bool) override {
    return MemoryBuffer::getMemBuffer(Text, Info.getName());
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Info;
  StringRef Text;
};

/// Knows a file by its identity, so that no link or `..` leads to the original.
class TranslatedFiles : public vfs::ProxyFileSystem {
public:
  TranslatedFiles(llvm::IntrusiveRefCntPtr<FileSystem> Originals,
                  const Workspace &Project)
      : ProxyFileSystem(std::move(Originals)), Project(Project) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    ErrorOr<vfs::Status> Info = ProxyFileSystem::status(Path);
    if (std::optional<StringRef> Text = textOf(Info))
      return vfs::Status::copyWithNewSize(*Info, Text->size());
    return Info;
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    ErrorOr<vfs::Status> Info = status(Path);
    if (!Info)
      return Info.getError();
    if (std::optional<StringRef> Text = textOf(Info))
      return std::make_unique<TextFile>(*Info, *Text);
    return ProxyFileSystem::openFileForRead(Path);
  }

private:
  std::optional<StringRef> textOf(const ErrorOr<vfs::Status> &Info) const {
    if (Info)
      if (std::optional<unsigned> File = Project.find(Info->getUniqueID()))
        return Project.text(*File);
    return std::nullopt;
  }

  const Workspace &Project;
};

} // namespace

std::set<std::string> supportFolders(ArrayRef<SemanticFile> Files) {
  std::set<std::string> Folders;
  for (const SemanticFile &File : Files) {
    llvm::SmallString<128> Folder(path::parent_path(File.Path));
    path::append(Folder, File.SupportFolder);
    path::remove_dots(Folder, /*remove_dot_dot=*/true);
    if (!File.SupportFolder.empty())
      Folders.emplace(Folder);
  }
  return Folders;
}

static void addSupportHeaders(ArrayRef<SemanticFile> Files,
                              vfs::InMemoryFileSystem &Memory) {
  for (StringRef Folder : supportFolders(Files))
    for (const DataFile &Header : dataFiles("support/"))
      Memory.addFile(Folder + "/" + path::filename(Header.Path), 0,
                     MemoryBuffer::getMemBufferCopy(Header.Text));
}

Workspace::Workspace(ArrayRef<SemanticFile> Files)
    : Files(Files), Texts(Files.size()), Repairs(Files.size()),
      Originals(new vfs::OverlayFileSystem(vfs::getRealFileSystem())) {
  auto Memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  Originals->pushOverlay(Memory);
  addSupportHeaders(Files, *Memory);
  for (auto [Index, File] : llvm::enumerate(Files)) {
    setRepairs(Index, {});
    ErrorOr<vfs::Status> Info = Originals->status(File.Path);
    if (!Info || !Info->isRegularFile()) {
      Memory->addFile(File.Path, 0, MemoryBuffer::getMemBuffer(""));
      Info = Originals->status(File.Path);
    }
    if (Info)
      FileById.try_emplace(Info->getUniqueID(), Index);
  }
}

size_t Workspace::toOriginal(unsigned File, size_t Offset) const {
  return originalOffset(Files[File].Result.Edits,
                        originalOffset(Repairs[File], Offset));
}

void Workspace::setRepairs(unsigned File, std::vector<Edit> Edits) {
  Texts[File] = applyEdits(
      applyEdits(Files[File].Original, Files[File].Result.Edits), Edits);
  Repairs[File] = std::move(Edits);
}

bool Workspace::isRepaired(unsigned File, size_t Offset) const {
  size_t Shift = 0;
  for (const Edit &E : Repairs[File]) {
    size_t Start = E.Offset + Shift;
    if (Offset < Start + E.Text.size())
      return Offset >= Start;
    Shift += E.Text.size() - E.Length;
  }
  return false;
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem> Workspace::fileSystem() const {
  return llvm::makeIntrusiveRefCnt<TranslatedFiles>(Originals, *this);
}

std::optional<unsigned> Workspace::find(llvm::sys::fs::UniqueID Id) const {
  auto It = FileById.find(Id);
  return It == FileById.end() ? std::nullopt : std::optional(It->second);
}

} // namespace hipify
