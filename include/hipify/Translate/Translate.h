//===- Translate.h - The token pass -----------------------------*- C++ -*-===//

#ifndef HIPIFY_TRANSLATE_TRANSLATE_H
#define HIPIFY_TRANSLATE_TRANSLATE_H

#include "hipify/Core/Changes.h"
#include "hipify/Mapping/Mapping.h"
#include "hipify/Project/FileContext.h"
#include "hipify/Syntax/ParsedFile.h"
#include "hipify/Translate/Options.h"

namespace hipify {

/// The first pass: what other files need to know of this one.
FileFacts scanFile(const ParsedFile &File, const Mapping &Tables);

/// The second pass: runs every rule.
Translation translateFile(const ParsedFile &File, const FileContext &Context,
                          const Mapping &Tables, const TranslateOptions &Opts);

/// Whether no rule has anything to say of a file that has no name of our
/// tables, even as CUDA. Then the second pass need not read it, unless
/// affectsPlainFile.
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
