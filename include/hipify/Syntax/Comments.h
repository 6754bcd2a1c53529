//===- Comments.h - The comments of a file ----------------------*- C++ -*-===//

#ifndef HIPIFY_SYNTAX_COMMENTS_H
#define HIPIFY_SYNTAX_COMMENTS_H

#include "hipify/Syntax/ParsedFile.h"

namespace hipify {

/// The text that `// hipify: off` and `// hipify: on` comments enclose.
SmallVector<StringRef, 2> switchedOffRegions(const ParsedFile &File);

} // namespace hipify

#endif
