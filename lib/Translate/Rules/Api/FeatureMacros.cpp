//===- FeatureMacros.cpp - Macros that select a header's types ------------===//

#include "Rules.h"
#include "hipify/Mapping/Differences.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool isCalledWith(const KnownName &Name, unsigned Arguments) {
  return llvm::any_of(Name.Uses, [&](const Token *Use) {
    std::optional<Call> Site = parseCall(Use);
    return Site && Site->Arguments.size() == Arguments;
  });
}

static bool someNameNeeds(const RuleContext &In, const FeatureMacro &Macro) {
  for (const KnownName &Name : In.Names)
    for (const CallEdit &Edit : callEdits(Name.Row))
      if (Edit.What == CallEdit::Action::Define && Edit.Text == Macro.Name &&
          (!Edit.Arguments || isCalledWith(Name, *Edit.Arguments)))
        return true;
  return false;
}

/// Whether code that this file does not spell out may rely on \p Include: that
/// of its includers, of the project's later headers, or of pasted names.
static bool servesUnseenCode(const RuleContext &In,
                             const IncludeLine &Include) {
  auto IsLaterOwnHeader = [&](const IncludeLine &Other) {
    return &Other > &Include && !Other.Row &&
           (Other.Context->IsProjectFile || !Other.Line->isAngled());
  };
  auto Pastes = [](const Directive &Line) {
    return llvm::any_of(Line.Operands,
                        [](const Token &Tok) { return Tok.is(tok::hashhash); });
  };
  return !In.Context.IsUnit || llvm::any_of(In.Includes, IsLaterOwnHeader) ||
         llvm::any_of(In.File.directives(), Pastes);
}

static bool reads(const IncludeLine &Include, const FeatureMacro &Macro) {
  return Include.Row && llvm::any_of(Include.Row->Hip, [&](StringRef Header) {
           return llvm::is_contained(Macro.Headers, Header);
         });
}

static void define(const RuleContext &In, const FeatureMacro &Macro,
                   Changes &Out) {
  SmallVector<const Arm *, 2> DefinedIn;
  for (const IncludeLine &Include : In.Includes) {
    if (!reads(Include, Macro) || Out.isProtected(Include.Line->Text) ||
        llvm::is_contained(DefinedIn, Include.Line->Parent) ||
        !(servesUnseenCode(In, Include) || someNameNeeds(In, Macro)))
      continue;
    StringRef Line = Include.Line->Text;
    StringRef LineEnd = lineEndAt(In.File.text(), Line.begin());
    // The value agrees with that of a -D option.
    if (Out.edit(insertBefore(Line, "#define " + Macro.Name + " 1" + LineEnd)))
      DefinedIn.push_back(Include.Line->Parent);
  }
}

/// Defines each macro of data/rules/feature-macros.tsv above the includes that
/// read it, unless no code that relies on them can need it.
void defineFeatureMacros(const RuleContext &In, Changes &Out) {
  for (const FeatureMacro &Macro : featureMacros())
    if (availability(Macro.Releases, In.Tables.target().Rocm) !=
            Availability::Never &&
        In.File.uses(Macro.Name).empty())
      define(In, Macro, Out);
}

} // namespace hipify
