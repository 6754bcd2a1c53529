//===- Translate.h - The token pass -----------------------------*- C++ -*-===//

#ifndef HIPIFY_TRANSLATE_TRANSLATE_H
#define HIPIFY_TRANSLATE_TRANSLATE_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"
#include "hipify/Project/FileContext.h"
#include "hipify/Syntax/ParsedFile.h"
#include "hipify/Translate/Options.h"

namespace hipify {

/// The first pass: what other files need to know of this one. Of a file that is
/// no header, it keeps fewer declarations.
FileFacts scanFile(const ParsedFile &File, const Mapping &Tables,
                   bool IsHeader = true);

/// The second pass: runs every rule.
Translation translateFile(const ParsedFile &File, const FileContext &Context,
                          const Mapping &Tables, const TranslateOptions &Opts);

/// A shortcut for the many files that have no CUDA in them. A file with no name
/// of our tables is plain if no rule acts on it when it stands alone. The
/// second pass need not read it again, unless other files' declarations or
/// includes affect it.
bool isPlain(const ParsedFile &File, const Mapping &Tables,
             const TranslateOptions &Opts);
bool affectsPlainFile(const FileContext &Context);

/// Reports the Fortran file \p Text if it has CUDA in it.
Translation reportCudaFortran(StringRef Path, StringRef Text);

/// The text that the user has switched off, or written for one vendor.
std::vector<StringRef> settledRegions(const ParsedFile &File);

/// The headers that a fragment needs its includers to include.
HeaderSet fragmentNeeds(const ParsedFile &File, const FileContext &Context,
                        const Mapping &Tables, const TranslateOptions &Opts);

} // namespace hipify

#endif
