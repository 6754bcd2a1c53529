//===- PythonToolkit.cpp - The CUDA toolkit in a Python file --------------===//

#include "Python/PythonRules.h"
#include "hipify/Findings/build.h"

namespace hipify {

/// The release that a port stands for, as in data/support/hip.cmake.
static constexpr llvm::StringLiteral CudaRelease = "12.0";

static void reportVersion(StringRef At, const Twine &What, Editor &Out) {
  Out.report(finding::BuildVersion, At,
             What + " now gives " + CudaRelease +
                 ", the CUDA release that the port stands for",
             What);
}

/// Answers `[".../nvcc", "--version"]` as nvcc would, since scripts parse that.
static void translateVersionQuery(const PythonToken *Open, Editor &Out) {
  auto Items = itemsOf(Open);
  if (Items.size() != 2 || !textOf(Items[0]).contains_insensitive("nvcc") ||
      !(Items[1][0].isString("-V") || Items[1][0].isString("--version")))
    return;
  if (Out.edit(replace(span(textOf(Items[0]), textOf(Items[1])),
                       R"("echo", "Cuda compilation tools, release )" +
                           CudaRelease + ", V" + CudaRelease + ".0\"")))
    reportVersion(Open->Text, "nvcc --version", Out);
}

/// `torch.version.cuda`, which ends at \p Last, is None under ROCm.
static void translateTorchVersion(const PythonToken *Last, Editor &Out) {
  const PythonToken *First = Last - 4;
  bool IsTested =
      llvm::is_contained({"is", "and", "or", ":", "else"}, Last[1].Text) ||
      First[-1].is("not");
  if (Last[1].is("or") && Last[2].isString())
    return;
  if (IsTested)
    Out.edit(replace(Last->Text, "hip"));
  else if (Out.edit({insertBefore(First->Text, "("),
                     insertAfter(Last->Text, " or \"" + CudaRelease + "\")")}))
    reportVersion(First->Text, "torch.version.cuda", Out);
}

/// Whether \p Literal is the key in `os.environ[...]`, `os.getenv(...)` or
/// `... in os.environ`.
static bool namesEnvironmentVariable(const PythonToken *Literal) {
  return Literal[-2].is("environ") || Literal[-2].is("getenv") ||
         (Literal[-2].is("get") && Literal[-4].is("environ")) ||
         Literal[1].is("in") || (Literal[1].is("not") && Literal[2].is("in"));
}

static void translateString(const PythonScript &Script,
                            const PythonToken *Literal, Editor &Out) {
  StringRef Text = Literal->Contents;
  unsigned Role = Script.Roles.of(*Literal);
  if (Role & NamesLibraries)
    if (auto Row = findLibrary(Text, Script.Tables.target())) {
      // An item that is not needed goes with its comma.
      StringRef Extent = Literal[1].is(",")
                             ? span(Literal->Text, Literal[1].Text)
                             : Literal->Text;
      bool IsItem = (Literal[-1].is("[") || Literal[-1].is(",")) &&
                    (Literal[1].is(",") || Literal[1].is("]"));
      if (IsItem || !Row->Link.empty() || !Row->Note.empty())
        replaceLibrary({Text, Extent}, Text, *Row, Row->Link, Out);
    }
  if (Role & NamesMacros)
    translateDefinition(Text, Script.Tables, Out);
  if (isListed("root-variable", Text) && namesEnvironmentVariable(Literal))
    Out.edit(replace(Text, "ROCM_PATH"));
  // As in `os.path.join(CUDA_HOME, "lib64")`.
  if (Text.ltrim('/') == "lib64" &&
      (Literal[-2].Text.contains_insensitive("cuda") || Literal[-2].is("home")))
    Out.edit(replace(Text.take_back(2), ""));

  // The keys "nvcc" and `["nvcc"]` are PyTorch's name for the GPU's compiler.
  bool IsKey =
      Literal[1].is(":") || Literal[1].is("in") || Literal[1].is("not") ||
      (Literal[-1].is("[") && Literal[1].is("]") && !startsList(Literal - 1)) ||
      Literal[-2].is("get") || Literal[-2].is("setdefault") ||
      Literal[-2].is("pop");
  std::vector<Word> Words = splitAtBlanks(Text);
  bool IsCommand =
      Words.size() == 1 || (Words.size() > 1 && Words[1].Text.starts_with("-"));
  if (!IsCommand)
    return;
  reportProbes(Words, Out);
  if (!IsKey)
    translateCompiler(Words[0].Text, Out);
  for (const Word &W : Words)
    translatePaths(W.Text, "/opt/rocm", Out);
}

/// Ships the support headers along with CUDA sources that are package data.
static void shipSupport(const PythonScript &Script, const PythonToken *Open,
                        Editor &Out) {
  auto Items = itemsOf(Open);
  auto Names = [&](StringRef Suffix) {
    return llvm::any_of(Items, [&](PythonTokens Item) {
      return Item[0].Contents.ends_with(Suffix);
    });
  };
  if (Script.Tables.target().Support && Names(".cu") &&
      !Names("hipify_support/*") && !findOutsideBrackets(Items.back(), "for"))
    Out.edit(insertAfter(textOf(Items.back()), R"(, "**/hipify_support/*")"));
}

void translatePythonToolkit(const PythonScript &Script, Editor &Out) {
  bool SetsHome =
      llvm::any_of(Script.File.tokens(), [](const PythonToken &Token) {
        return Token.is("ROCM_HOME") ||
               (Token.is("CUDA_HOME") && (&Token)[1].is("="));
      });
  for (const PythonToken &Token : Script.File.tokens()) {
    const PythonToken *At = &Token;
    if (startsList(At) && (Script.Roles.of(Token) & NamesPackageData))
      shipSupport(Script, At, Out);
    if (Token.isString() && !isDocstring(Token) &&
        (!Script.KnowsRocm ||
         (Script.Roles.of(Token) & (NamesLibraries | NamesMacros))))
      translateString(Script, At, Out);
    if (Script.KnowsRocm)
      continue;
    if (startsList(At))
      translateVersionQuery(At, Out);
    if (!Script.UsesPyTorch)
      continue;
    if (Token.is("CUDA_HOME") && !SetsHome)
      Out.edit(replace(Token.Text, "ROCM_HOME"));
    else if (Token.is("cuda") && At[-2].is("version") && At[-4].is("torch"))
      translateTorchVersion(At, Out);
    else if (Token.is("get_device_capability"))
      Out.report(finding::BuildProbe, Token.Text,
                 "on AMD, get_device_capability() gives the digits of the "
                 "GPU's name, such as 9.4 for gfx942",
                 Token.Text);
    // A replacement field of an f-string is code too.
    else if (size_t Field = Token.Contents.find("{CUDA_HOME}");
             Field != StringRef::npos && !SetsHome &&
             Token.Text.take_front(2).contains_insensitive("f"))
      Out.edit(
          replace(Token.Contents.substr(Field + 1, strlen("CUDA")), "ROCM"));
  }
}

} // namespace hipify
