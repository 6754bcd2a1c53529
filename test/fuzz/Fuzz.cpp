//===- Fuzz.cpp - libFuzzer targets for the readers -----------------------===//
//
// HIPIFY_FUZZ_READER picks one: source, cmake, make, python, shell or map.
// Built without libFuzzer, the program runs the files that it is given.
//
//===----------------------------------------------------------------------===//

#include "hipify/BuildFiles/BuildFiles.h"
#include "hipify/Project/Project.h"
#include "hipify/Report/Diff.h"
#include "hipify/Translate/Translate.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace hipify;

/// Edits that overlap, or leave the text, would corrupt the user's file.
static void checkEdits(StringRef Text, const Translation &Result) {
  size_t End = 0;
  for (const Edit &E : Result.Edits) {
    if (E.Offset < End || E.end() > Text.size())
      llvm::reportFatalInternalError("edits overlap");
    End = E.end();
  }
  makeHunks(Text, Result.Edits);
}

static void readSource(StringRef Text) {
  std::optional<ParsedFile> File = expectedToOptional(ParsedFile::parse(Text));
  if (!File)
    return;
  // The length picks the options, so that every input is plain source.
  size_t Choice = Text.size();
  Mapping Tables(
      {RocmVersion(), /*Roc=*/Choice % 5 == 0, /*Support=*/Choice % 7 != 0});
  ProjectFile Only{Choice % 2 ? SourceKind::CudaUnit : SourceKind::Header,
                   scanFile(*File, Tables)};
  Only.Targets.resize(Only.Facts.Includes.size());
  FileContext Context = Project({Only}, Tables).contextOf(0);
  Context.SupportFolder = "hipify_support/";
  checkEdits(Text, translateFile(*File, Context, Tables,
                                 {/*KeepChevrons=*/false,
                                  /*NativeWarps=*/Choice % 3 == 0}));
}

static void readBuildFile(StringRef Path, StringRef Text) {
  Mapping Tables;
  BuildProject Build(Tables);
  Build.addSource("/p/main.cu", true, false);
  Build.addSource("/p/host.cpp", true, true);
  Build.scan(Path, Text);
  if (auto Result =
          expectedToOptional(Build.translate(Path, Text, "hipify_support/")))
    checkEdits(Text, *Result);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const char *Chosen = std::getenv("HIPIFY_FUZZ_READER");
  StringRef Reader = Chosen ? Chosen : "source";
  std::string Text(Data, Data + Size);
  if (Reader == "source") {
    readSource(Text);
  } else if (Reader == "map") {
    UserMap Map;
    consumeError(readUserMap("map", Text, Map));
    Mapping Tables({}, Map);
    Tables.name("cudaMalloc");
    Tables.header("cuda.h");
  } else {
    readBuildFile(llvm::StringSwitch<StringRef>(Reader)
                      .Case("cmake", "/p/CMakeLists.txt")
                      .Case("python", "/p/setup.py")
                      .Case("shell", "/p/configure.ac")
                      .Default("/p/Makefile"),
                  Text);
  }
  return 0;
}

#ifndef HIPIFY_WITH_LIBFUZZER
int main(int Count, const char **Paths) {
  for (const char *Path : ArrayRef(Paths, Count).drop_front()) {
    auto File = llvm::MemoryBuffer::getFile(Path);
    if (!File)
      llvm::reportFatalUsageError(Twine("cannot read ") + Path);
    StringRef Text = (*File)->getBuffer();
    // Each prefix is an input that ends at an odd place.
    for (size_t Size = Text.size(); Size > 0; --Size)
      LLVMFuzzerTestOneInput(Text.bytes_begin(), Size);
  }
}
#endif
