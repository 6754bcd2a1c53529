//===- BuildOptions.cpp - What only an option builds ----------------------===//

#include "hipify/BuildFiles/BuildOptions.h"
#include "CMake/CMakeSyntax.h"
#include "Common/Tables.h"
#include "Make/MakeSyntax.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace hipify {

namespace path = llvm::sys::path;

namespace {

/// The conditionals that are open, each with the option that its present arm
/// needs, and the one that its `else` arm will need.
class OpenConditions {
public:
  void open(StringRef Option, bool IsNegated) {
    Arms.push_back(IsNegated ? Arm{"", Option} : Arm{Option, ""});
  }
  void nextArm(StringRef Option) {
    if (!Arms.empty())
      Arms.back().Now = Option.empty() ? Arms.back().Later : Option;
  }
  void close() {
    if (!Arms.empty())
      Arms.pop_back();
  }
  StringRef option() const {
    // Deeper nesting is no real build's, and would cost quadratic time.
    for (const Arm &One : ArrayRef(Arms).take_front(32))
      if (!One.Now.empty())
        return One.Now;
    return {};
  }

private:
  struct Arm {
    StringRef Now, Later;
  };
  std::vector<Arm> Arms;
};

} // namespace

static bool choosesGpu(StringRef Option) {
  return llvm::any_of(llvm::split(Option, '_'), [](StringRef Part) {
    return llvm::is_contained({"cuda", "gpu", "nvcc"}, Part.lower());
  });
}

static void record(llvm::StringMap<std::string> &Names, StringRef Name,
                   StringRef Option) {
  if (auto [Entry, IsNew] = Names.try_emplace(Name, Option); Option.empty())
    Entry->second.clear();
}

void BuildOptions::addWords(StringRef Text, StringRef Option) {
  SmallVector<StringRef> Words;
  llvm::SplitString(Text, Words, " \t\r\n\"';:=>(),\\");
  for (StringRef Word : Words) {
    if (Word.consume_front("-D"))
      record(Macros, Word, Option);
    else if (path::has_extension(Word))
      record(Files, path::filename(Word), Option);
  }
}

void BuildOptions::readCMake(StringRef Text) {
  OpenConditions Open;
  CMakeFile File = parseCMake(Text);
  for (const CMakeCommand &Command : File.Commands) {
    StringRef Name = Command.Name, Option = Open.option();
    bool IsNegated = Command.value(0) == "NOT" && Command.Arguments.size() == 2;
    StringRef Tested = Command.value(IsNegated);
    if (!OffOptions.contains(Tested) || Command.has("OR") ||
        (Command.Arguments.size() > 2 && Command.value(1) != "AND"))
      Tested = {};

    if (Name == "if") {
      Open.open(Tested, IsNegated);
    } else if (Name == "elseif" || Name == "else") {
      Open.nextArm(Name == "else" || IsNegated ? "" : Tested);
    } else if (Name == "endif") {
      Open.close();
    } else if (Name == "option") {
      if (llvm::is_contained({"", "off", "false", "no", "0"},
                             Command.value(2).lower()) &&
          !choosesGpu(Command.value(0))) {
        OffOptions.insert(Command.value(0));
        // A configured header may define the macro of the same name.
        record(Macros, Command.value(0), Command.value(0));
      }
    } else if (Name == "set" && Option.empty() &&
               OffOptions.erase(Command.value(0))) {
      record(Macros, Command.value(0), "");
    } else if (Name == "add_subdirectory") {
      record(Files, path::filename(Command.value(0).rtrim('/')).str() + "/",
             Option);
    } else if (Name.ends_with("compile_definitions")) {
      for (const CMakeArgument &Argument : Command.Arguments) {
        StringRef Macro = Argument.Value.split('=').first;
        Macro.consume_front("-D");
        record(Macros, Macro, Option);
      }
    } else if (Name != "message" && !Command.has("REMOVE_ITEM")) {
      GlobsSources |= Option.empty() &&
                      (Command.has("GLOB") || Command.has("GLOB_RECURSE"));
      addWords(Command.Text, Option);
    }
  }
}

void BuildOptions::readMakefile(StringRef Text) {
  // An option is a variable that is given one plain value, as in `USE_DNN ?=
  // 0`.
  llvm::StringMap<StringRef> Defaults;
  for (const MakeStatement &Line : parseMakefile(Text))
    if (Line.What == MakeStatement::Kind::Assignment)
      if (auto [Entry, IsNew] =
              Defaults.try_emplace(Line.Variable, Line.Value.trim());
          !IsNew)
        Entry->second = "$";

  OpenConditions Open;
  for (StringRef Line : llvm::split(Text, '\n')) {
    Line = Line.split('#').first.trim();
    StringRef Keyword = Line.take_while(llvm::isAlpha);
    if (Keyword == "ifeq" || Keyword == "ifneq") {
      auto [Left, Right] = Line.drop_front(Keyword.size()).split(',');
      StringRef Variable = Left.trim(" \t$(){}");
      auto Default = Defaults.find(Variable);
      bool IsKnown = Default != Defaults.end() &&
                     !Default->second.contains('$') && !Right.contains('$') &&
                     !choosesGpu(Variable);
      bool Holds = IsKnown && (Default->second == Right.trim(" \t)")) ==
                                  (Keyword == "ifeq");
      Open.open(IsKnown ? Variable : "", Holds);
    } else if (Keyword == "ifdef" || Keyword == "ifndef") {
      StringRef Variable = Line.drop_front(Keyword.size()).trim();
      Open.open(Defaults.contains(Variable) || choosesGpu(Variable) ? ""
                                                                    : Variable,
                Keyword == "ifndef");
    } else if (Keyword == "else") {
      Open.nextArm("");
    } else if (Keyword == "endif") {
      Open.close();
    } else {
      GlobsSources |= Line.contains("wildcard") || Line.contains("shell find");
      addWords(Line, Open.option());
    }
  }
}

void BuildOptions::read(StringRef Path, StringRef Text) {
  const SystemRow *System = findSystem(Path);
  if (System && System->Name == "CMake")
    readCMake(Text);
  else if (System && System->Name == "Make")
    readMakefile(Text);
}

static StringRef lookUp(const llvm::StringMap<std::string> &Names,
                        StringRef Name) {
  auto Entry = Names.find(Name);
  return Entry == Names.end() ? StringRef() : Entry->second;
}

StringRef BuildOptions::optionOfMacro(StringRef Name) const {
  return lookUp(Macros, Name);
}

StringRef BuildOptions::optionOfFile(StringRef Path) const {
  for (StringRef Folder : llvm::split(path::parent_path(Path), '/'))
    if (StringRef Option = lookUp(Files, Folder.str() + "/"); !Option.empty())
      return Option;
  return GlobsSources ? "" : lookUp(Files, path::filename(Path));
}

bool BuildOptions::mayTestOption(StringRef Text) const {
  return llvm::any_of(Macros, [&](const auto &Entry) {
    return !Entry.second.empty() && Text.contains(Entry.first());
  });
}

} // namespace hipify
