//===- Edit.h - Replacements in a text --------------------------*- C++ -*-===//

#ifndef HIPIFY_CORE_EDIT_H
#define HIPIFY_CORE_EDIT_H

#include "hipify/Core/LLVM.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace hipify {

/// Replaces Length bytes at Offset. A list of edits is always in the order of
/// the text, and its edits do not overlap.
struct Edit {
  size_t Offset = 0;
  size_t Length = 0;
  std::string Text;

  size_t end() const { return Offset + Length; }
};

std::string applyEdits(StringRef Text, ArrayRef<Edit> Edits);

/// The offset in the original text that \p Offset in the edited text came
/// from. Text that an edit wrote maps to that edit's start.
size_t originalOffset(ArrayRef<Edit> Edits, size_t Offset);

/// The edits of the original text that do what \p First and then \p Second do.
/// \p Middle is the text after \p First, to which \p Second refers.
std::vector<Edit> composeEdits(ArrayRef<Edit> First, StringRef Middle,
                               ArrayRef<Edit> Second);

/// An edit that a rule asks for, in terms of a slice of the text.
///
/// Insertions at one place nest: what is inserted after the left neighbour
/// comes before what is inserted before the right one, and around one slice
/// the patch that came first is outermost.
struct Patch {
  enum class Action { InsertAfter, InsertBefore, Replace };

  Action What;
  StringRef Range;
  std::string Text;
};

inline Patch replace(StringRef Range, const Twine &Text) {
  return {Range.empty() ? Patch::Action::InsertBefore : Patch::Action::Replace,
          Range, Text.str()};
}
inline Patch insertBefore(StringRef Range, const Twine &Text) {
  return {Patch::Action::InsertBefore, Range.take_front(0), Text.str()};
}
inline Patch insertAfter(StringRef Range, const Twine &Text) {
  return {Patch::Action::InsertAfter, Range.take_back(0), Text.str()};
}

/// A set of slices of one text, which merge where they overlap.
class SliceSet {
public:
  void insert(StringRef Range);
  /// Whether \p Range shares a byte with the set or, if it is empty, lies
  /// strictly inside one of its slices.
  bool overlaps(StringRef Range) const;

private:
  /// Slices mostly come in the order of the text, and then need no search.
  bool isAfterAll(StringRef Range) const {
    return EndByBegin.empty() || EndByBegin.rbegin()->second <= Range.begin();
  }

  std::map<const char *, const char *> EndByBegin;
};

/// Collects patches to one text, and refuses those that collide.
class EditSet {
public:
  /// Takes all of \p Group, or none of it if one patch collides with an
  /// earlier one or touches protected text.
  bool add(ArrayRef<Patch> Group);
  /// Refuses later patches inside \p Range.
  void protect(StringRef Range) { Taken.insert(Range); }
  /// Whether any of \p Range is replaced or protected.
  bool isTaken(StringRef Range) const { return Taken.overlaps(Range); }
  bool empty() const { return Patches.empty(); }

  /// The edits so far that start inside \p Range or at its end, with offsets
  /// from its start.
  std::vector<Edit> editsIn(StringRef Range) const;

private:
  bool collides(const Patch &P) const;

  std::vector<Patch> Patches;
  SliceSet Taken;
  std::set<const char *> Insertions;
};

} // namespace hipify

#endif
