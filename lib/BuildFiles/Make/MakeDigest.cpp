//===- MakeDigest.cpp - Shortens a Makefile that many include -------------===//

#include "Make/MakeDigest.h"
#include "Make/MakeVariables.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_ostream.h"

namespace hipify {

using Kind = MakeStatement::Kind;

/// Whether Make, or our translation, gives the variable a meaning by its name.
static bool isWellKnown(StringRef Name) {
  return Name == "CC" || Name == "CXX" || isListed("make-flags", Name) ||
         llvm::any_of(ArrayRef<StringRef>{"NVCC", "CUDA", "HIP", "ROCM"},
                      [&](StringRef Part) { return Name.contains(Part); });
}

/// Of a file's name, a macro or a folder, only the traits and variables count.
static void printShape(raw_ostream &OS, const Word &W,
                       const MakeVariables &Variables) {
  unsigned Traits = Variables.traitsOf(W);
  bool IsOperand = (Traits & Files) ||
                   llvm::is_contained({"-D", "-I", "-L"}, W.Text.take_front(2));
  if (!IsOperand || W.Text.find_first_of(";|&") != StringRef::npos ||
      llvm::any_of(referencesIn(W.Text), [](auto &R) { return R.IsCall; })) {
    OS << W.Text << ' ';
    return;
  }
  OS << '<' << Traits << (W.Text.starts_with("-") ? "-" : "");
  forEachVariable(W.Text, [&](const MakeReference &R) { OS << ',' << R.Name; });
  OS << "> ";
}

/// The traits and variables of the prerequisites of \p Rule.
static std::string inputsOf(const MakeStatement &Rule, const Target &For) {
  std::string Inputs =
      std::to_string(MakeVariables({}, For).traitsOf(splitWords(Rule.Value)));
  forEachVariable(Rule.Value, [&](const MakeReference &R) {
    Inputs += ("," + R.Name).str();
  });
  return Inputs;
}

std::vector<MakeStatement>
digest(ArrayRef<MakeStatement> Statements,
       llvm::function_ref<bool(StringRef)> IsUnused) {
  std::vector<MakeStatement> Kept;
  llvm::StringSet<> Shapes;
  const Target For;
  const MakeStatement *Rule = nullptr, *KeptRule = nullptr;
  std::string Inputs;
  for (const MakeStatement &Statement : Statements) {
    if (Statement.What == Kind::Rule) {
      Rule = &Statement;
      Inputs = inputsOf(Statement, For);
      continue;
    }
    // A rule matters only for the inputs that it gives to its recipes.
    bool NeedsRule = Statement.What == Kind::Recipe && Rule;
    ArrayRef<MakeStatement> Alone = Statement;
    MakeVariables Variables(Alone, For);
    std::string Shape;
    llvm::raw_string_ostream OS(Shape);
    StringRef Name = Statement.Variable;
    OS << int(Statement.What) << Variables.usesCuda() << ' '
       << (IsUnused(Name) && !isWellKnown(Name) ? "" : Name) << ' ';
    WordList Words = splitWords(Statement.Value);
    OS << Variables.traitsOf(Words) << ' ';
    for (const Word &W : Words)
      printShape(OS, W, Variables);
    if (NeedsRule)
      OS << ':' << Inputs;
    if (!Shapes.insert(Shape).second)
      continue;
    if (NeedsRule && std::exchange(KeptRule, Rule) != Rule)
      Kept.push_back(*Rule);
    Kept.push_back(Statement);
  }
  return Kept;
}

} // namespace hipify
