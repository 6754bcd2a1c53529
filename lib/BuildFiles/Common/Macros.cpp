//===- Macros.cpp - CUDA's names in -D flags and in probes ----------------===//

#include "Common/Toolchain.h"
#include "hipify/Mapping/RuleTables.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

static bool isNameCharacter(char C) { return llvm::isAlnum(C) || C == '_'; }

/// What the sources call \p Name once translated, if that is another name.
static StringRef hipNameOf(StringRef Name, const Mapping &Tables) {
  if (const GuardMacro *Guard = guardMacro(Name))
    return Guard->isNumber() ? StringRef() : Guard->Flag;
  std::optional<NameRow> Row = Tables.name(Name);
  return Row && Row->Kind != NameKind::Member && Row->Hip != Name &&
                 (Row->State == Status::Renamed || Row->State == Status::Caveat)
             ? Row->Hip
             : StringRef();
}

/// Renames the identifiers of \p Code, but not the build file's own variables
/// in it, nor the parts of a path.
static bool renameIdentifiers(StringRef Code, const Mapping &Tables,
                              Editor &Out) {
  bool Renamed = false;
  for (StringRef Rest = Code;
       !(Rest = Rest.drop_until(isNameCharacter)).empty();) {
    StringRef Before = slice(Code.begin(), Rest.begin());
    // The `n` of `\n` starts no name.
    if (Before.ends_with("\\")) {
      Rest = Rest.drop_front();
      continue;
    }
    StringRef Name = Rest.take_while(isNameCharacter);
    Rest = Rest.drop_front(Name.size());
    if (Before.rtrim("({").ends_with("$") || Before.ends_with("@") ||
        Before.ends_with("/") || Rest.starts_with("/"))
      continue;
    if (StringRef Hip = hipNameOf(Name, Tables); !Hip.empty())
      Renamed |= Out.edit(replace(Name, Hip));
  }
  return Renamed;
}

void translateDefinition(StringRef Text, const Mapping &Tables, Editor &Out) {
  // A string is data.
  StringRef Value = Text.split('=').second;
  renameIdentifiers(Value.contains("\\\"") || Value.contains("'\"")
                        ? Text.split('=').first
                        : Text,
                    Tables, Out);
}

void translateDefines(ArrayRef<Word> Words, const Mapping &Tables,
                      Editor &Out) {
  for (; !Words.empty(); Words = Words.drop_front()) {
    StringRef Text = Words[0].Text.ltrim("\"'");
    if (llvm::is_contained({"-D", "-U", "--define-macro", "--undefine-macro"},
                           Text) &&
        Words.size() > 1)
      translateDefinition(Words[1].Text, Tables, Out);
    else if (Text.consume_front("-D") || Text.consume_front("-U") ||
             Text.consume_front("--define-macro="))
      translateDefinition(Text, Tables, Out);
  }
}

/// Renames \p Header if it is one of CUDA's.
static bool renameHeader(StringRef Header, const Mapping &Tables, Editor &Out) {
  std::optional<HeaderRow> Row = Tables.header(Header);
  return Row && !Row->Hip.empty() && Row->Hip[0].contains('/') &&
         Out.edit(replace(Header, Row->Hip[0]));
}

bool translateProbeCode(StringRef Code, const Mapping &Tables, Editor &Out) {
  bool Renamed = false;
  auto IsPathCharacter = [](char C) {
    return isNameCharacter(C) || C == '/' || C == '.';
  };
  for (StringRef Rest = Code;
       !(Rest = Rest.drop_until(IsPathCharacter)).empty();) {
    StringRef Path = Rest.take_while(IsPathCharacter);
    Rest = Rest.drop_front(Path.size());
    if (Path.ends_with(".h") || Path.ends_with(".cuh"))
      Renamed |= renameHeader(Path, Tables, Out);
  }
  return renameIdentifiers(Code, Tables, Out) || Renamed;
}

} // namespace hipify
