//===- Differences.h - What a rename does not settle ------------*- C++ -*-===//
//
// The tables of data/ besides names and headers. Each file's heading explains
// its columns; those of calls.tsv are in
// tools/hipify-tablegen/inputs/calls.tsv.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_MAPPING_DIFFERENCES_H
#define HIPIFY_MAPPING_DIFFERENCES_H

#include "hipify/Mapping/Mapping.h"

namespace hipify {

/// A row of data/generated/calls.tsv.
struct CallEdit {
  enum class Action {
    Cast,
    Wrap,
    Symbol,
    Insert,
    Borrow,
    Drop,
    Rename,
    Erase,
    Untag,
    Define,
    Caveat,
    Refuse,
  };

  /// The number of arguments of the calls that it is for. Without one, it is
  /// for every use of the name.
  std::optional<unsigned> Arguments;
  Action What;
  unsigned Position; ///< Of an argument, from 1.
  StringRef Text;
  StringRef Header; ///< The support header that defines Text, if one does.
  /// If not empty: how a name starts that the argument must show.
  SmallVector<StringRef, 4> When;
};

/// The edits that go with giving \p Row its target. There are none if a user's
/// map or a support header has chosen another.
SmallVector<CallEdit, 4> callEdits(const NameRow &Row);

/// A row of data/rules/feature-macros.tsv.
struct FeatureMacro {
  StringRef Name;
  StringRef Releases; ///< The range of those that need it.
  SmallVector<StringRef, 2> Headers;
};

ArrayRef<FeatureMacro> featureMacros();

/// If small numbers mean something else in the enumeration that \p Row becomes:
/// an example of that.
StringRef renumberingExample(const NameRow &Row);

/// A row of data/generated/layouts.tsv.
struct StructLayout {
  unsigned Alignment;
  unsigned HipAlignment;
  /// If the values of a braced list go to other members in HIP: how many of the
  /// first do not.
  std::optional<unsigned> InPlace;
  /// The members that member_order.h takes, in CUDA's order.
  SmallVector<StringRef, 4> Reordered;
};

/// How the struct that \p Row becomes differs from CUDA's, if it does.
std::optional<StructLayout> layoutDifference(const NameRow &Row);

/// If \p Row is an integer type that becomes a pointer: what to do about that.
StringRef handleAdvice(const NameRow &Row);

/// If \p Row kept its hip target under --roc although its library is one that
/// --roc affects: why that matters.
StringRef rocObstacle(const NameRow &Row);

/// A row of data/rules/foreign-libraries.tsv.
struct ForeignLibrary {
  StringRef Name;
  SmallVector<StringRef, 4> Headers;
  SmallVector<StringRef, 4> Prefixes;
  StringRef Route;
};

/// The library that \p Header belongs to, or null.
const ForeignLibrary *foreignLibraryOf(const HeaderRow &Header);

/// The library whose names start as \p Identifier does, or null. \p Member is
/// the name after `Identifier::`, if there is one.
const ForeignLibrary *foreignLibraryOf(StringRef Identifier, StringRef Member);

/// Whether foreignLibraryOf() could know \p Identifier with some member.
bool mayBeForeign(StringRef Identifier);

} // namespace hipify

#endif
