//===- Fuzz.cpp - A libFuzzer target for lib/Ptx --------------------------===//
//
// An input is read as PTX with a fixed list of operands, and then as a source
// file. Built without libFuzzer, the program runs the files that it is given.
//
//===----------------------------------------------------------------------===//

#include "hipify/Ptx/Statement.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace hipify;

static void readPtx(StringRef Text) {
  using Use = ptx::AsmOperand::Use;
  static const ptx::AsmOperand Operands[] = {
      {'r', Use::Out, "a"}, {'f', Use::InOut, "b"}, {'l', Use::Out, "c"},
      {'r', Use::In, "d"},  {'l', Use::In, "e"},    {'h', Use::In, "f"},
      {'d', Use::In, "g"},  {'n', Use::In, "4"},    {'?', Use::In, "h"}};
  std::optional<ptx::Program> Code =
      expectedToOptional(ptx::parse(Text, Operands));
  if (!Code)
    return;
  // The length picks the surroundings, so that every input is plain text.
  size_t Choice = Text.size();
  expectedToOptional(ptx::lower(
      *Code, Operands,
      {Choice % 2 == 0, Choice % 3 == 0, Choice % 5 != 0, Choice % 7 < 3}));
}

static void readSource(StringRef Text) {
  std::optional<ParsedFile> File = expectedToOptional(ParsedFile::parse(Text));
  if (!File)
    return;
  for (const ptx::Statement &Each :
       ptx::translate(*File, ptx::findAsmStatements(*File),
                      {[](StringRef Slice) { return Slice.str(); },
                       [](const Token *) { return true; }}))
    if (!Each.Code && Each.Reason.empty() && Each.Instruction.empty())
      llvm::reportFatalInternalError("a refusal names no cause");
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string Text(Data, Data + Size);
  readPtx(Text);
  readSource(Text);
  return 0;
}

#ifndef HIPIFY_WITH_LIBFUZZER
int main(int Count, const char **Paths) {
  llvm::ExitOnError Check;
  for (const char *Path : ArrayRef(Paths, Count).drop_front()) {
    auto File = Check(errorOrToExpected(llvm::MemoryBuffer::getFile(Path)));
    StringRef Text = File->getBuffer();
    // Each prefix is an input that ends at an odd place.
    for (size_t Size = Text.size(); Size > 0; --Size)
      LLVMFuzzerTestOneInput(Text.bytes_begin(), Size);
  }
}
#endif
