//===- Edit.cpp - Replacements in a text ----------------------------------===//

#include "hipify/Core/Edit.h"

namespace hipify {

std::string applyEdits(StringRef Text, ArrayRef<Edit> Edits) {
  size_t Size = Text.size();
  for (const Edit &E : Edits)
    Size += E.Text.size() - E.Length;
  std::string Result;
  Result.reserve(Size);
  size_t Done = 0;
  for (const Edit &E : Edits) {
    Result += Text.slice(Done, E.Offset);
    Result += E.Text;
    Done = E.end();
  }
  Result += Text.drop_front(Done);
  return Result;
}

size_t originalOffset(ArrayRef<Edit> Edits, size_t Offset) {
  size_t Old = 0, New = 0;
  for (const Edit &E : Edits) {
    size_t Start = New + (E.Offset - Old);
    if (Offset < Start)
      break;
    if (Offset < Start + E.Text.size())
      return E.Offset;
    Old = E.end();
    New = Start + E.Text.size();
  }
  return Old + (Offset - New);
}

std::vector<Edit> composeEdits(ArrayRef<Edit> First, StringRef Middle,
                               ArrayRef<Edit> Second) {
  std::vector<Edit> Result;
  // How far the edits of First that are already used up shift the text.
  ptrdiff_t Shift = 0;
  auto NextStart = [&] {
    return std::min(First.empty() ? SIZE_MAX : First.front().Offset + Shift,
                    Second.empty() ? SIZE_MAX : Second.front().Offset);
  };
  // Each turn takes one run of edits that touch each other in Middle.
  while (!First.empty() || !Second.empty()) {
    size_t Done = NextStart(), End = Done;
    Edit Merged{Done - Shift, 0, {}};
    while (NextStart() <= End) {
      if (!First.empty() && First.front().Offset + Shift <= End) {
        const Edit &E = First.consume_front();
        End = std::max(End, E.Offset + Shift + E.Text.size());
        Shift += ptrdiff_t(E.Text.size()) - ptrdiff_t(E.Length);
      } else {
        const Edit &E = Second.consume_front();
        Merged.Text += Middle.slice(Done, E.Offset);
        Merged.Text += E.Text;
        Done = E.end();
        End = std::max(End, Done);
      }
    }
    Merged.Text += Middle.slice(Done, End);
    Merged.Length = End - Shift - Merged.Offset;
    Result.push_back(std::move(Merged));
  }
  return Result;
}

void SliceSet::insert(StringRef Range) {
  if (Range.empty())
    return;
  const char *Begin = Range.begin(), *End = Range.end();
  auto It =
      isAfterAll(Range) ? EndByBegin.end() : EndByBegin.lower_bound(Begin);
  if (It != EndByBegin.begin() && std::prev(It)->second > Begin)
    --It;
  while (It != EndByBegin.end() && It->first < End) {
    Begin = std::min(Begin, It->first);
    End = std::max(End, It->second);
    It = EndByBegin.erase(It);
  }
  EndByBegin.emplace_hint(It, Begin, End);
}

bool SliceSet::overlaps(StringRef Range) const {
  if (isAfterAll(Range))
    return false;
  auto It = EndByBegin.lower_bound(Range.end());
  return It != EndByBegin.begin() && std::prev(It)->second > Range.begin();
}

bool EditSet::collides(const Patch &P) const {
  if (Taken.overlaps(P.Range))
    return true;
  if (P.Range.size() < 2 || Insertions.empty() ||
      *Insertions.rbegin() <= P.Range.begin())
    return false;
  auto Inner = Insertions.upper_bound(P.Range.begin());
  return Inner != Insertions.end() && *Inner < P.Range.end();
}

bool EditSet::add(ArrayRef<Patch> Group) {
  if (llvm::any_of(Group, [&](const Patch &P) { return collides(P); }))
    return false;
  for (const Patch &P : Group) {
    if (P.Range.empty())
      Insertions.insert(Insertions.end(), P.Range.begin());
    else
      Taken.insert(P.Range);
    Patches.push_back(P);
  }
  return true;
}

std::vector<Edit> EditSet::editsIn(StringRef Range) const {
  std::vector<const Patch *> Order;
  for (const Patch &P : Patches)
    if (Range.begin() <= P.Range.begin() && P.Range.end() <= Range.end())
      Order.push_back(&P);
  // Each rule adds its patches in order, and merging suits such runs.
  llvm::stable_sort(Order, [](const Patch *A, const Patch *B) {
    if (A->Range.begin() != B->Range.begin())
      return A->Range.begin() < B->Range.begin();
    if (A->What != B->What)
      return A->What < B->What;
    return A->What == Patch::Action::InsertAfter ? A > B : A < B;
  });

  std::vector<Edit> Edits;
  Edits.reserve(Order.size());
  for (const Patch *P : Order)
    if (P->Range != P->Text)
      Edits.push_back(
          {size_t(P->Range.begin() - Range.begin()), P->Range.size(), P->Text});
  return Edits;
}

} // namespace hipify
