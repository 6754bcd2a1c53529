//===- Text.h - Users' bytes as harmless text -------------------*- C++ -*-===//

#ifndef HIPIFY_REPORT_TEXT_H
#define HIPIFY_REPORT_TEXT_H

#include "hipify/Core/LLVM.h"
#include <string>

namespace hipify {

/// \p Bytes with each byte that is not part of a UTF-8 character as `\xNN`.
std::string validUtf8(StringRef Bytes);

/// Like validUtf8, but a character that does not print, such as a line end or
/// a change of writing direction, is spelled too: `\x0A`, `\u{202E}`. Tabs
/// stay.
std::string printable(StringRef Bytes);

/// "1 file", "2 files".
std::string counted(size_t Count, StringRef Noun);

} // namespace hipify

#endif
