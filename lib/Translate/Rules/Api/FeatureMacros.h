//===- FeatureMacros.h - Macros that select a header's types ----*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_FEATUREMACROS_H
#define HIPIFY_LIB_TRANSLATE_FEATUREMACROS_H

#include "Rules.h"

namespace hipify {

/// Defines each macro of data/rules/feature-macros.tsv above the includes that
/// read it, unless no code that relies on them can need it.
void defineFeatureMacros(const Source &In, Changes &Out);

} // namespace hipify

#endif
