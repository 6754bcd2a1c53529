//===- FileDeclarations.h - What a file declares for others -----*- C++ -*-===//

#ifndef HIPIFY_LIB_TRANSLATE_FILEDECLARATIONS_H
#define HIPIFY_LIB_TRANSLATE_FILEDECLARATIONS_H

#include "Rules.h"

namespace hipify {

/// The first pass's record of the file that \p Names resolves. \p TableNames
/// are the names of the tables that it declares itself.
FileDeclarations findDeclarations(const Resolver &Names, const Mapping &Tables,
                                  ExportLevel Level,
                                  const OwnNames &TableNames);

/// The prototypes with `__device__`, for the rule `execution-spaces`.
ByName<DevicePrototypes> devicePrototypes(const ParsedFile &File);

} // namespace hipify

#endif
