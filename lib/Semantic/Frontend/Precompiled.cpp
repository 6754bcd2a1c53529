//===- Precompiled.cpp - Headers that many parses share -------------------===//

#include "Frontend/Precompiled.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Serialization/ASTWriter.h"
#include "clang/Tooling/Inclusions/StandardLibrary.h"
#include <set>

namespace hipify {

using namespace clang;
namespace vfs = llvm::vfs;

bool PrecompiledHeader::mentions(StringRef Word) const {
  return std::binary_search(Words.begin(), Words.end(), Word);
}

/// The macro that \p Flag defines or undefines, if any.
static StringRef macroOf(StringRef Flag) {
  if (!Flag.consume_front("-D") && !Flag.consume_front("-U"))
    return {};
  return Flag.take_front(Flag.find_first_of("=("));
}

/// The folder that \p Flag puts on the include path, if any.
static StringRef folderOf(StringRef Flag) {
  for (StringRef Name : {"-I", "-isystem", "-iquote", "-idirafter"})
    if (Flag.consume_front(Name))
      return Flag;
  return {};
}

static bool isShared(StringRef Flag) {
  // These are the names by which headers are commonly configured.
  if (StringRef Macro = macroOf(Flag); !Macro.empty())
    return Macro.starts_with("_") || Macro.starts_with("HIP") ||
           Macro == "NDEBUG";
  return folderOf(Flag).empty() && !Flag.starts_with("-include") &&
         Flag != "-std=c++17";
}

std::vector<std::string> sharedFlags(ArrayRef<std::string> Flags) {
  std::vector<std::string> Result;
  llvm::copy_if(Flags, std::back_inserter(Result), isShared);
  return Result;
}

ArrayRef<PrecompiledHeader> layersSuiting(ArrayRef<PrecompiledHeader> Built,
                                          ArrayRef<std::string> Flags) {
  return Built.take_until([&](const PrecompiledHeader &Layer) {
    return llvm::any_of(Flags, [&](StringRef Flag) {
      if (StringRef Macro = macroOf(Flag); !Macro.empty())
        return !isShared(Flag) && Layer.mentions(Macro);
      StringRef Folder = folderOf(Flag);
      return !Folder.empty() &&
             llvm::any_of(Layer.Includes, [&](StringRef Header) {
               return llvm::sys::fs::is_regular_file(Folder + "/" + Header);
             });
    });
  });
}

static std::string sourcePath(const PrecompiledHeader &Header) {
  return Header.Path + ".h";
}

IntrusiveRefCntPtr<vfs::FileSystem>
diskWith(ArrayRef<PrecompiledHeader> Headers,
         IntrusiveRefCntPtr<vfs::FileSystem> Disk) {
  auto Memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const PrecompiledHeader &Header : Headers) {
    Memory->addFileNoOwn(Header.Path, 0, {Header.Bytes, Header.Path});
    Memory->addFileNoOwn(sourcePath(Header), 0, {Header.Source, Header.Path});
  }
  auto Both =
      llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(std::move(Disk));
  Both->pushOverlay(Memory);
  return Both;
}

namespace {

class IncludeRecorder : public PPCallbacks {
public:
  explicit IncludeRecorder(std::set<std::string> &Paths) : Paths(Paths) {}

  void InclusionDirective(SourceLocation, const clang::Token &, StringRef Path,
                          bool, CharSourceRange, OptionalFileEntryRef,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    Paths.insert(Path.str());
  }

private:
  std::set<std::string> &Paths;
};

class PrecompileAction : public ASTFrontendAction {
public:
  explicit PrecompileAction(PrecompiledHeader &Result) : Result(Result) {}

private:
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    PP.addPPCallbacks(std::make_unique<IncludeRecorder>(Includes));
    return std::make_unique<PCHGenerator>(
        PP, Compiler.getModuleCache(), Result.Path, "", Buffer,
        Compiler.getCodeGenOpts(),
        ArrayRef<std::shared_ptr<ModuleFileExtension>>());
  }

  void EndSourceFileAction() override {
    Result.Bytes.assign(Buffer->Data.begin(), Buffer->Data.end());
    Result.Includes.assign(Includes.begin(), Includes.end());
    for (const auto &Word :
         getCompilerInstance().getPreprocessor().getIdentifierTable())
      Result.Words.push_back(Word.getKey().str());
    llvm::sort(Result.Words);
  }

  PrecompiledHeader &Result;
  std::shared_ptr<PCHBuffer> Buffer = std::make_shared<PCHBuffer>();
  std::set<std::string> Includes;
};

class PreludeWatch : public PPCallbacks {
public:
  PreludeWatch(Preprocessor &PP, const PrecompiledHeader &Runtime, bool &Misfit)
      : Sources(PP.getSourceManager()), Runtime(Runtime), Misfit(Misfit) {
    PP.setTokenWatcher([this](const clang::Token &Tok) {
      if (!Ended && (Tok.is(tok::eof) || inPrelude(Tok.getLocation())))
        end(/*Fits=*/false);
    });
  }

  void InclusionDirective(SourceLocation Hash, const clang::Token &,
                          StringRef Path, bool, CharSourceRange,
                          OptionalFileEntryRef File, StringRef, StringRef,
                          const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    if (!inPrelude(Hash))
      return;
    if (Path == RuntimeHeader)
      end(/*Fits=*/true);
    else if (!File || (SrcMgr::isSystem(Kind) && !isStandard(Path)))
      end(/*Fits=*/false);
  }

  void MacroDefined(const clang::Token &Name, const MacroDirective *) override {
    change(Name);
  }
  void MacroUndefined(const clang::Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    change(Name);
  }
  void MacroExpands(const clang::Token &Name, const MacroDefinition &Macro,
                    SourceRange, const MacroArgs *) override {
    read(Name, Macro);
  }
  void Defined(const clang::Token &Name, const MacroDefinition &Macro,
               SourceRange) override {
    read(Name, Macro);
  }
  void Ifdef(SourceLocation, const clang::Token &Name,
             const MacroDefinition &Macro) override {
    read(Name, Macro);
  }
  void Ifndef(SourceLocation, const clang::Token &Name,
              const MacroDefinition &Macro) override {
    read(Name, Macro);
  }

private:
  static bool isStandard(StringRef Header) {
    namespace stdlib = tooling::stdlib;
    static constexpr StringRef Posix[] = {
        "dirent.h", "fcntl.h", "getopt.h",  "libgen.h",  "malloc.h",
        "memory.h", "omp.h",   "pthread.h", "strings.h", "unistd.h"};
    std::string Name = ("<" + Header + ">").str();
    return Header.starts_with("sys/") || llvm::is_contained(Posix, Header) ||
           stdlib::Header::named(Name) ||
           stdlib::Header::named(Name, stdlib::Lang::C);
  }

  bool inPrelude(SourceLocation Loc) const {
    return !Ended && Loc.isValid() && !Sources.isInSystemHeader(Loc);
  }

  void end(bool Fits) {
    Ended = true;
    Misfit = !Fits;
  }

  /// layersSuiting() has judged the macros of the command line.
  void change(const clang::Token &Name) {
    if (inPrelude(Name.getLocation()) &&
        !Sources.isInPredefinedFile(Name.getLocation()) &&
        Runtime.mentions(Name.getIdentifierInfo()->getName()))
      end(/*Fits=*/false);
  }

  void read(const clang::Token &Name, const MacroDefinition &Macro) {
    if (!inPrelude(Name.getLocation()) || !Macro)
      return;
    SourceLocation Definition = Macro.getMacroInfo()->getDefinitionLoc();
    if (Sources.isLoadedSourceLocation(Definition) &&
        !Sources.isInPredefinedFile(Definition))
      end(/*Fits=*/false);
  }

  const SourceManager &Sources;
  const PrecompiledHeader &Runtime;
  bool &Misfit;
  bool Ended = false;
};

} // namespace

Layers precompile(const Toolchain &Tools, Pass Side,
                  ArrayRef<std::string> SharedFlags) {
  Layers Built;
  // The first layer has no text of its own: Clang's driver includes it.
  for (const std::string &Source :
       {std::string(), ("#include <" + RuntimeHeader + ">\n").str()}) {
    PrecompiledHeader Layer{"/hipify-layer" + std::to_string(Built.size()),
                            Source};
    std::string Path = sourcePath(Layer);
    std::string Below = Built.empty() ? "" : Built.back().Path;
    IntrusiveRefCntPtr<vfs::FileSystem> Disk =
        diskWith(Layer, diskWith(Built, vfs::getRealFileSystem()));
    DiagnosticConsumer Errors;
    CompilerInstance *Compiler =
        createCompiler(Tools, {Side, Path, SharedFlags, Disk, Below}, Errors);
    if (!Compiler)
      break;
    Compiler->getLangOpts().CompilingPCH = true;
    Compiler->getLangOpts().PCHInstantiateTemplates = true;
    PrecompileAction Action(Layer);
    if (!Compiler->ExecuteAction(Action))
      break;
    Built.push_back(std::move(Layer));
  }
  return Built;
}

void watchPrelude(Preprocessor &PP, const PrecompiledHeader &Runtime,
                  bool &Misfit) {
  PP.addPPCallbacks(std::make_unique<PreludeWatch>(PP, Runtime, Misfit));
}

} // namespace hipify
