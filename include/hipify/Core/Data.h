//===- Data.h - The files of data/, embedded at build time ------*- C++ -*-===//

#ifndef HIPIFY_CORE_DATA_H
#define HIPIFY_CORE_DATA_H

#include "hipify/Core/LLVM.h"
#include <vector>

namespace hipify {

struct DataFile {
  StringRef Path; ///< Relative to data/.
  StringRef Text;
};

/// The files whose path starts with \p Prefix, in path order.
ArrayRef<DataFile> dataFiles(StringRef Prefix);

/// The text of data/\p Path, which must exist.
StringRef dataFile(StringRef Path);

/// One line of a tab-separated table.
class TableRow {
public:
  explicit TableRow(StringRef Line) { Line.split(Fields, '\t'); }

  /// The field in \p Column: empty if it is `-` or left out.
  StringRef operator[](size_t Column) const {
    return Column < Fields.size() && Fields[Column] != "-" ? Fields[Column]
                                                           : StringRef();
  }

private:
  SmallVector<StringRef, 9> Fields;
};

/// The rows of a table, without its blank lines and `#` comment lines.
std::vector<TableRow> tableRows(StringRef Text);

} // namespace hipify

#endif
