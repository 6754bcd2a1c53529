//===- Parse.cpp - One pass of Clang over one unit ------------------------===//

#include "Frontend/Parse.h"
#include "Repairs/Repairs.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/Support/Path.h"

namespace hipify {

using namespace clang;

namespace {

class StoppingConsumer : public ASTConsumer {
public:
  explicit StoppingConsumer(const bool &Stop) : Stop(Stop) {}
  bool HandleTopLevelDecl(DeclGroupRef) override { return !Stop; }

private:
  const bool &Stop;
};

class ParseAction : public ASTFrontendAction {
public:
  ParseAction(const PrecompiledHeader *Runtime,
              llvm::function_ref<void()> Finished)
      : Runtime(Runtime), Finished(Finished) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    if (Runtime)
      watchPrelude(Compiler.getPreprocessor(), *Runtime, Misfit);
    return std::make_unique<StoppingConsumer>(Misfit);
  }

  void EndSourceFileAction() override {
    if (!Misfit)
      Finished();
  }

  const PrecompiledHeader *Runtime;
  llvm::function_ref<void()> Finished;
  bool Misfit = false;
};

} // namespace

static CompileError::Kind kindOf(const ClangError &Error) {
  if (Error.is(diag::err_pp_file_not_found))
    return CompileError::Kind::MissingHeader;
  if (Error.is(diag::err_undeclared_var_use, diag::err_undeclared_use,
               diag::err_unknown_typename, diag::err_no_member,
               diag::err_no_template, diag::err_no_member_template,
               diag::err_typename_nested_not_found))
    return CompileError::Kind::UnknownName;
  return CompileError::Kind::Other;
}

/// The project's line that leads to \p Error in a foreign header.
static std::optional<Place> blame(const ClangError &Error, const Locator &Map) {
  // These notes run from the innermost instantiation or call outwards.
  for (const ClangError &Note : Error.Notes)
    if (StringRef(Note.Message).starts_with("in ") ||
        Note.is(diag::note_called_by))
      if (std::optional<Place> Where = Map.written(Note.Loc))
        return Where;
  for (const ClangError &Note : Error.Notes)
    if (std::optional<Place> Where = Map.written(Note.Loc))
      return Where;
  return Map.includer(Error.Loc);
}

static CompileError describe(const ClangError &Error, const Locator &Map,
                             const SourceManager &Sources,
                             const Workspace &Project, unsigned UnitFile) {
  CompileError Result{UnitFile, 0, kindOf(Error), Error.Message};
  if (Result.What != CompileError::Kind::Other)
    Result.Subject = Error.quoted();
  std::optional<Place> Where = Map.written(Error.Loc);
  if (!Where && Error.Loc.isValid()) {
    Where = blame(Error, Map);
    PresumedLoc Foreign = Sources.getPresumedLoc(Error.Loc);
    if (Foreign.isValid())
      Result.Message +=
          (" (in " + llvm::sys::path::filename(Foreign.getFilename()) + ":" +
           Twine(Foreign.getLine()) + ")")
              .str();
  }
  if (Where) {
    Result.File = Where->File;
    Result.OriginalOffset = Project.toOriginal(Where->File, Where->Offset);
  }
  return Result;
}

static ParseResult judge(const ParseSettings &Setting, const Unit &Source,
                         CompilerInstance &Compiler,
                         const ErrorCollector &Found) {
  ArrayRef<ClangError> Errors = Found.Errors;
  const SourceManager &Sources = Compiler.getSourceManager();
  Locator Map(Sources, Compiler.getLangOpts(), Setting.Project);
  ParseResult Result;
  Result.FilesRead = Map.filesRead();
  for (const auto &Entry :
       llvm::make_range(Sources.fileinfo_begin(), Sources.fileinfo_end()))
    if (!Setting.Project.find(Entry.first.getUniqueID())) {
      llvm::SmallString<256> Path = Entry.first.getName();
      Compiler.getFileManager().makeAbsolutePath(Path);
      Result.ForeignFiles.emplace_back(Path);
    }
  for (const ClangError &Error : Errors)
    Result.Errors.push_back(
        describe(Error, Map, Sources, Setting.Project, Source.File));
  // After a fatal error Clang is silent, so no fix could be shown to hold.
  if ((Setting.Options.Repair || !Found.Warnings.empty()) &&
      !Compiler.getDiagnostics().hasFatalErrorOccurred()) {
    RepairContext In(Setting, Map, Errors, Found.Warnings, Result);
    runRepairs(In, Compiler.getASTContext(), Result.Casts);
  }
  return Result;
}

/// There is no result if the layers \p From prove not to suit the unit.
static std::optional<ParseResult> parseFrom(const ParseSettings &Setting,
                                            const Unit &Source, Pass Side,
                                            ArrayRef<PrecompiledHeader> From) {
  CompilerJob Job{Side, Setting.Project.files()[Source.File].Path, Source.Flags,
                  diskWith(From, Setting.Project.fileSystem()),
                  From.empty() ? StringRef() : From.back().Path};
  ErrorCollector Collector;
  std::optional<ParseResult> Result;
  if (CompilerInstance *Compiler =
          createCompiler(Setting.Tools, Job, Collector)) {
    auto Finished = [&] {
      Result = judge(Setting, Source, *Compiler, Collector);
    };
    ParseAction Action(
        From.size() > RuntimeLayer ? &From[RuntimeLayer] : nullptr, Finished);
    Compiler->ExecuteAction(Action);
  }
  if (Result || !From.empty())
    return Result;

  // Clang did not get as far as the file.
  ParseResult Refusal{{}, {Source.File}};
  for (const ClangError &Error : Collector.Errors)
    Refusal.Errors.push_back(
        {Source.File, 0, CompileError::Kind::Other, Error.Message});
  if (Refusal.Errors.empty())
    Refusal.Errors.push_back({Source.File, 0, CompileError::Kind::Other,
                              "Clang cannot parse with these flags"});
  return Refusal;
}

ParseResult parse(const ParseSettings &Setting, const Unit &Source, Pass Side,
                  ArrayRef<PrecompiledHeader> Built) {
  if (!Source.Folder.empty())
    if (std::error_code Fault =
            Setting.Project.fileSystem()->setCurrentWorkingDirectory(
                Source.Folder))
      return {
          {{Source.File, 0, CompileError::Kind::Other,
            "cannot enter '" + Source.Folder +
                "', which the compilation database names: " + Fault.message()}},
          {Source.File}};
  for (ArrayRef<PrecompiledHeader> From = layersSuiting(Built, Source.Flags);;
       From = From.drop_back())
    if (std::optional<ParseResult> Result =
            parseFrom(Setting, Source, Side, From))
      return std::move(*Result);
}

} // namespace hipify
