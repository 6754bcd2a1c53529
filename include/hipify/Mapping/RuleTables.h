//===- RuleTables.h - The small tables that single rules read ---*- C++ -*-===//
//
// Each table's heading explains its columns.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_MAPPING_RULETABLES_H
#define HIPIFY_MAPPING_RULETABLES_H

#include "hipify/Core/Finding.h"

namespace hipify {

/// A row of data/rules/guards.tsv, which explains the fields.
struct GuardMacro {
  enum class Kind { Hip, Flag, Header, Arch, Cuda, Fixed };

  StringRef Name;
  Kind What;
  StringRef Flag;
  StringRef Value;

  bool isNumber() const { return What >= Kind::Arch; }
};

/// Sorted by name.
ArrayRef<GuardMacro> guardMacros();
const GuardMacro *guardMacro(StringRef Name);

/// A row of data/rules/overloads.tsv.
struct OverloadRow {
  enum class Action {
    IncludeSupport,  ///< Header is one of our support headers.
    IncludeStandard, ///< Header is a standard one, such as math.h.
    AddFloatSuffix,  ///< `sincos` becomes `sincosf` if its results are floats.
  };

  SmallVector<StringRef, 4> Names;
  Action What;
  StringRef Header;
  unsigned Arguments;
  /// The code that lacks the overloads.
  enum class Side { Both, Host, Device } Where;
  SmallVector<StringRef, 4> With;
  StringRef Unless;
};

ArrayRef<OverloadRow> overloadRows();

/// A row of data/rules/strings.tsv.
struct StringPattern {
  enum class Kind { Suffix, Command, Library, Anywhere };

  StringRef Text;
  Kind Match;
  FindingId Finding;
  StringRef Message;
};

ArrayRef<StringPattern> stringPatterns();

/// A row of data/rules/group-members.tsv.
struct GroupMember {
  StringRef Name;
  StringRef Function;
  StringRef Header;
};

ArrayRef<GroupMember> groupMembers();

/// A row of data/rules/warp-templates.tsv.
struct WarpTemplate {
  StringRef Cuda;
  unsigned Position; ///< Of the argument for the number of lanes, from 1.
  StringRef DefaultBefore;
};

ArrayRef<WarpTemplate> warpTemplates();

} // namespace hipify

#endif
