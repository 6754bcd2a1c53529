#include "Rules.h"

namespace hipify {
void reportHazards(const Source &, Changes &) {}
} // namespace hipify
