//===- Hazards.cpp - What is tied to NVIDIA's GPUs, binaries or tools -----===//

#include "Rules.h"
#include "hipify/Core/Data.h"
#include "hipify/Syntax/Condition.h"
#include "hipify/Syntax/Expressions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {

static void reportDeviceLaunches(const Source &In, Changes &Out) {
  for (const Launch &L : In.Launches)
    if (const DeviceFunction *Around = In.Device.around(L.OpenChevrons.begin());
        Around && L.Arguments)
      Out.report("device-launch", L.OpenChevrons.front().text(),
                 "HIP cannot launch a kernel from device code");
}

/// The tables have no row for `surface`, which is a common word.
static void reportSurfaceReferences(const Source &In, Changes &Out) {
  for (const Token *Use : In.File.uses("surface"))
    if (Use[1].is(tok::less) && Use[2].is("void") && Use[3].is(tok::comma) &&
        !isQualified(Use))
      Out.report("unsupported-name", Use->text(),
                 "'surface' has no HIP counterpart: use a surface object from "
                 "hipCreateSurfaceObject",
                 "surface");
}

static bool isComparison(const Token &Tok) {
  return Tok.isOneOf(tok::less, tok::lessequal, tok::greater, tok::greaterequal,
                     tok::equalequal, tok::exclaimequal);
}

/// Whether the value that ends at \p Tok is compared, in its own right or
/// within a sum such as `major * 10 + minor`.
static bool isCompared(const ParsedFile &File, const Token *Tok) {
  for (unsigned Level = 0; Level < 3; ++Level) {
    const Token *Next = Tok + 1;
    for (unsigned Steps = 0; ++Steps < 16 && !Next->closes() &&
                             !Next->isOneOf(tok::eof, tok::comma, tok::semi,
                                            tok::ampamp, tok::pipepipe);
         Next = Next->nextSibling())
      if (isComparison(*Next))
        return Next[1].text() != "9999"; // The mark of an emulated device.
    const Token *Open = File.enclosing(Tok);
    if (!Next->is(tok::r_paren) || !Open || Open[-1].isIdentifier())
      break;
    Tok = Next;
  }
  return false;
}

/// The uses of a major version: the member of a device's properties, and the
/// variables that a query of the attribute fills.
static std::vector<const Token *> majorVersions(const Source &In) {
  std::vector<const Token *> Found;
  if (In.known("cudaDeviceProp") || In.known("cudaGetDeviceProperties"))
    llvm::copy_if(In.File.uses("major"), std::back_inserter(Found),
                  isMemberAccess);

  llvm::StringSet<> Variables;
  auto NoteFirstArgument = [&](const Token *Open) {
    if (Open && Open[1].is(tok::amp) && Open[3].is(tok::comma) &&
        Variables.insert(Open[2].text()).second)
      llvm::copy_if(In.File.uses(Open[2].text()), std::back_inserter(Found),
                    [](const Token *Use) { return !isMemberAccess(Use); });
  };
  for (StringRef Attribute : {"cudaDevAttrComputeCapabilityMajor",
                              "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR"})
    for (const Token *Use : In.cudaUses(Attribute))
      NoteFirstArgument(In.File.enclosing(Use));
  for (const Token *Use : In.cudaUses("cuDeviceComputeCapability"))
    NoteFirstArgument(Use[1].partner() ? Use + 1 : nullptr);
  return Found;
}

/// Whether \p Major is compared with a generation before Volta. Every AMD GPU
/// then answers as NVIDIA's current ones do.
static bool isComparedWithOldGeneration(const Token *Major) {
  std::optional<int64_t> Generation =
      isComparison(Major[1]) ? integerValue(Major[2]) : std::nullopt;
  return Generation && *Generation < 7 &&
         Major[3].isOneOf(tok::r_paren, tok::ampamp, tok::pipepipe,
                          tok::question, tok::semi);
}

static void reportCapabilityTests(const Source &In, Changes &Out) {
  // One finding for `major > 7 || (major == 7 && minor >= 5)`.
  const Token *Reported = nullptr;
  for (const Token *Use : majorVersions(In)) {
    if (!isCompared(In.File, Use) || isComparedWithOldGeneration(Use) ||
        (Reported && Reported->inDirective() == Use->inDirective() &&
         Use > Reported && Use - Reported < 20))
      continue;
    Reported = Use;
    Out.report("compute-capability", Use->text(),
               "on AMD this is the GPU's gfx generation, such as 9 or 11, and "
               "says nothing of CUDA's features");
  }
}

namespace {

/// A row of data/strings.tsv.
struct StringSign {
  enum Kind { Suffix, Command, Library, Anywhere };

  StringRef Text;
  Kind Match;
  StringRef Finding, Advice;
};

} // namespace

static ArrayRef<StringSign> stringSigns() {
  static const std::vector<StringSign> Signs = [] {
    std::vector<StringSign> Result;
    for (const TableRow &Row : tableRows(dataFile("strings.tsv")))
      Result.push_back({Row[0],
                        llvm::StringSwitch<StringSign::Kind>(Row[1])
                            .Case("suffix", StringSign::Suffix)
                            .Case("command", StringSign::Command)
                            .Case("library", StringSign::Library)
                            .Case("text", StringSign::Anywhere),
                        Row[2], Row[3]});
    return Result;
  }();
  return Signs;
}

namespace {

/// The text of a string, and the file or program that it may name.
class Mention {
public:
  explicit Mention(StringRef Text)
      : Text(Text), Program(baseName(Text.split(' ').first)),
        File(Text.contains(' ') ? StringRef() : Text), Library(baseName(File)) {
    Program.consume_back(".exe");
    Library.consume_front("lib");
  }

  bool shows(const StringSign &Sign) const {
    // StringRef::find would build a table for each search.
    if (Sign.Match == StringSign::Anywhere)
      return std::string_view(Text).find(Sign.Text) != std::string_view::npos;
    if (Sign.Match == StringSign::Suffix)
      return File.size() > Sign.Text.size() && File.ends_with(Sign.Text);
    if (Sign.Match == StringSign::Command)
      return Program == Sign.Text;
    StringRef Rest = Library;
    return Rest.consume_front(Sign.Text) && !Rest.empty() &&
           !llvm::isLower(Rest.front()) && Rest.front() != '_' &&
           (Rest.contains(".so") || Rest.ends_with(".dll") ||
            Rest.ends_with(".dylib"));
  }

private:
  static StringRef baseName(StringRef Path) {
    return Path.drop_front(Path.find_last_of("/\\") + 1);
  }

  StringRef Text, Program, File, Library;
};

} // namespace

/// Whether \p Literal is only shown to a person.
static bool isMessage(const ParsedFile &File, const Token *Literal) {
  const Token *Open = File.enclosing(Literal);
  return Literal[-1].is(tok::lessless) ||
         (Open &&
          Open[-1].isOneOf("printf", "fprintf", "puts", "fputs", "perror"));
}

static void checkString(const Source &In, const Token *Literal, Changes &Out) {
  StringRef Text = stringContents(*Literal);
  const Token *Open =
      Literal[-1].is(tok::comma) ? In.File.enclosing(Literal) : nullptr;
  if (Open && Open[-1].isOneOf("dlsym", "GetProcAddress")) {
    std::optional<NameRow> Row = In.Tables.name(Text);
    if (Row && Row->Hip != Text)
      Out.report("nvidia-in-string", Literal->text(),
                 "'" + Text + "' is looked up by name; " +
                     (Row->Hip.empty() ? Twine("HIP has no counterpart")
                                       : "in HIP it is '" + Row->Hip + "'"),
                 Text);
    return;
  }
  Mention Said(Text);
  for (const StringSign &Sign : stringSigns())
    if (Said.shows(Sign) &&
        (Sign.Match == StringSign::Anywhere || !isMessage(In.File, Literal))) {
      Out.report(Sign.Finding, Literal->text(), Sign.Advice, Sign.Text);
      return;
    }
}

static void reportStrings(const Source &In, Changes &Out) {
  for (const Token *Literal : In.File.strings())
    checkString(In, Literal, Out);
  for (const Directive &Line : In.File.directives())
    for (const Token &Tok : Line.macroBody())
      if (Tok.isString())
        checkString(In, &Tok, Out);
}

void reportHazards(const Source &In, Changes &Out) {
  reportDeviceLaunches(In, Out);
  reportSurfaceReferences(In, Out);
  reportCapabilityTests(In, Out);
  reportStrings(In, Out);
}

} // namespace hipify
