#include "Rules.h"

namespace hipify {
void rewriteDialect(const Source &, Changes &) {}
} // namespace hipify
