#include "Rules.h"

namespace hipify {
void rewriteGuards(const Source &, Changes &) {}
} // namespace hipify
