//===- Pastes.h - Names that ## builds --------------------------*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_PASTES_H
#define HIPIFY_LIB_TRANSLATE_PASTES_H

#include "Rules.h"

namespace hipify {

/// What \p Define pastes, if it builds CUDA's names from one parameter that it
/// uses for nothing else.
std::optional<PasteMacro> pasteMacro(const Directive &Define,
                                     const ByName<JoinMacro> &Joins,
                                     const Mapping &Tables);

} // namespace hipify

#endif
