//===- Tidy.cpp - Clears away what the edits left behind ------------------===//

#include "Common/Tidy.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

EditedText::EditedText(StringRef Original, ArrayRef<Edit> Edits)
    : Text(applyEdits(Original, Edits)) {
  ptrdiff_t Shift = 0;
  for (const Edit &E : Edits) {
    size_t Begin = E.Offset + Shift;
    Written.emplace_back(Begin, Begin + E.Text.size());
    Shift += ptrdiff_t(E.Text.size()) - ptrdiff_t(E.Length);
  }
}

bool EditedText::wasEdited(StringRef Range) const {
  size_t Begin = Range.begin() - Text.data(), End = Begin + Range.size();
  auto First = llvm::partition_point(
      Written, [&](const auto &Place) { return Place.second <= Begin; });
  return First != Written.end() && (First->first < End || First->second == End);
}

void tidy(StringRef Original, Translation &Result,
          llvm::function_ref<void(const EditedText &, Editor &)> Pass) {
  // Each round clears one level of nested conditionals.
  constexpr unsigned MaxRounds = 6;
  for (unsigned Round = 0; Round < MaxRounds && !Result.Edits.empty();
       ++Round) {
    EditedText In(Original, Result.Edits);
    Editor Out(In.text());
    Pass(In, Out);
    if (!Out.hasEdits())
      return;
    Result.Edits =
        composeEdits(Result.Edits, In.text(), std::move(Out).finish().Edits);
  }
}

void ConditionalTidier::open(StringRef If) {
  addStatement();
  Open.push_back({{If}});
}

void ConditionalTidier::addArm(StringRef Head, bool IsElse) {
  if (Open.empty())
    return;
  Arm &Last = Open.back().back();
  Last.Body = slice(Last.Head.end(), Head.begin());
  Open.back().push_back({Head, IsElse});
}

void ConditionalTidier::addStatement() {
  if (!Open.empty())
    Open.back().back().HasStatements = true;
}

static bool haveSameWords(StringRef A, StringRef B) {
  while (true) {
    auto [FirstOfA, RestOfA] = llvm::getToken(A);
    auto [FirstOfB, RestOfB] = llvm::getToken(B);
    if (FirstOfA != FirstOfB || FirstOfA.empty())
      return FirstOfA == FirstOfB;
    A = RestOfA;
    B = RestOfB;
  }
}

/// The blanks between the start of the line and \p At.
static StringRef indentBefore(StringRef Text, const char *At) {
  return slice(slice(Text.begin(), At).rtrim(" \t").end(), At);
}

/// Replaces the conditional \p Whole with \p Body, indented like it.
void ConditionalTidier::keepOnly(StringRef Whole, StringRef Body) {
  StringRef Outer = indentBefore(In.text(), Whole.begin());
  Body = Body.trim();
  StringRef Inner = indentBefore(In.text(), Body.begin());
  // In a Makefile, a tab starts a recipe's line.
  if (Inner.starts_with("\t"))
    Outer = Inner;
  std::string Text;
  for (StringRef Line : llvm::split(span(Inner, Body), '\n')) {
    Text += Text.empty() ? "" : "\n";
    Text += Line.consume_front(Inner) ? Outer : "";
    Text += Line;
  }
  Out.edit(replace(span(indentBefore(In.text(), Whole.begin()), Whole), Text));
}

void ConditionalTidier::close(StringRef End) {
  if (Open.empty())
    return;
  addArm(End, /*IsElse=*/false);
  SmallVector<Arm, 2> Arms = std::move(Open.back());
  Open.pop_back();
  Arms.pop_back();
  if (llvm::none_of(Arms, [&](const Arm &A) { return In.wasEdited(A.Body); }))
    return;
  StringRef Whole = span(Arms.front().Head, End);
  const Arm &Last = Arms.back();
  if (llvm::none_of(Arms, [](const Arm &A) { return A.HasStatements; }))
    Out.removeStatement(Whole);
  else if (Last.IsElse && llvm::all_of(Arms, [&](const Arm &A) {
             return haveSameWords(A.Body, Last.Body);
           }))
    keepOnly(Whole, Last.Body);
  else if (!Last.HasStatements && In.wasEdited(Last.Body))
    Out.removeStatement(span(Last.Head, Last.Body.rtrim()));
  else if (Arms.size() == 2 && Last.IsElse && !Arms[0].HasStatements &&
           In.wasEdited(Arms[0].Body))
    Out.edit(replace(span(Arms[0].Head, Last.Head), Negate(Arms[0].Head)));
}

static bool mayBeLeftOut(StringRef Text) {
  return Text == "-g" || Text.starts_with("--offload-arch=") ||
         (Text.size() > 2 &&
          (Text.starts_with("-L") || Text.starts_with("-I"))) ||
         (Text.consume_front("-l") || Text.contains("::")
              ? isRocmLibrary(Text)
              : Text == "${HIPIFY_LIBRARIES}");
}

void removeRepeats(ArrayRef<Word> Words, const EditedText &In, Editor &Out) {
  llvm::StringMap<const Word *> Seen;
  for (const Word &W : Words) {
    // A library must come after the files that need it.
    if (!mayBeLeftOut(W.Text)) {
      if (!W.Text.starts_with("-"))
        Seen.clear();
      continue;
    }
    auto [Earlier, IsNew] = Seen.try_emplace(W.Text, &W);
    if (!IsNew && (In.wasEdited(W.Text) || In.wasEdited(Earlier->second->Text)))
      Out.remove(W.Extent);
  }
}

} // namespace hipify
