//===- Statistics.h - Counts of what was converted --------------*- C++ -*-===//

#ifndef HIPIFY_CORE_STATISTICS_H
#define HIPIFY_CORE_STATISTICS_H

#include "hipify/Core/LLVM.h"
#include <map>
#include <string>
#include <tuple>

namespace hipify {

/// The keys of the statistics line, in its order. Scripts depend on both.
ArrayRef<StringRef> categories();

/// One kind of change to the user's text.
struct Conversion {
  std::string From;
  std::string To;
  StringRef Category; ///< One of categories().
  StringRef Library;  ///< The name of its table: runtime, cublas, ...

  bool operator<(const Conversion &Other) const {
    return std::tie(To, From, Category, Library) <
           std::tie(Other.To, Other.From, Other.Category, Other.Library);
  }
};

struct Statistics {
  std::map<Conversion, unsigned> Counts;
  unsigned Lines = 0;

  unsigned total() const;
  unsigned inCategory(StringRef Category) const;
  Statistics &operator+=(const Statistics &Other);
};

} // namespace hipify

#endif
