//===- Encoding.h - Text that the lexer would misread -----------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_INPUT_ENCODING_H
#define HIPIFY_LIB_DRIVER_INPUT_ENCODING_H

#include "hipify/Core/Finding.h"
#include <optional>
#include <vector>

namespace hipify {

/// Why \p Bytes cannot be translated as text; empty if they can.
StringRef encodingFault(StringRef Bytes);

/// If \p Bytes are UTF-16 or UTF-32, their ASCII characters.
std::optional<std::string> asciiOfWideText(StringRef Bytes);

/// Whether \p Text has several lines, which all end in a lone CR.
bool hasOnlyCarriageReturns(StringRef Text);

/// In Shift-JIS, GBK and Big5, a character's second byte may be that of a
/// backslash. Reports those that escape a quote or join a line to a comment.
std::vector<Finding> findBackslashTrailBytes(StringRef Text);

} // namespace hipify

#endif
