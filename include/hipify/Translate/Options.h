//===- Options.h - The choices that change a translation --------*- C++ -*-===//

#ifndef HIPIFY_TRANSLATE_OPTIONS_H
#define HIPIFY_TRANSLATE_OPTIONS_H

namespace hipify {

/// Those that the tables answer are in Mapping's Target.
struct TranslateOptions {
  bool KeepChevrons = false;
  /// A warp is as wide as the hardware's wavefront, and not 32 lanes.
  bool NativeWarps = false;
};

} // namespace hipify

#endif
