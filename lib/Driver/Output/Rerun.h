//===- Rerun.h - What a second run does to earlier output -------*- C++ -*-===//

#ifndef HIPIFY_LIB_DRIVER_OUTPUT_RERUN_H
#define HIPIFY_LIB_DRIVER_OUTPUT_RERUN_H

#include "Input/FileList.h"
#include "Ledger.h"
#include <atomic>

namespace hipify {

/// Sees that a rerun drops nothing of the earlier output in silence: the
/// repairs of --repair stay while they still apply, and are reported when they
/// go. Threads may share it, each with its own entries.
class RerunCheck {
public:
  RerunCheck(const Invocation &Call, const FileList &Files);

  /// Tells that entry \p Index was repaired, and was \p Before until then.
  void setRepaired(unsigned Index, StringRef Before) {
    Unrepaired[Index] = contentHash(Before);
  }

  /// Whether the earlier output of entry \p Index, \p Name in \p Records, has
  /// repairs that \p Output lacks and is to stay. It adds to \p Findings what
  /// becomes of them.
  bool keepsRepairs(unsigned Index, Ledger &Records, StringRef Name,
                    StringRef Output, std::vector<Finding> &Findings) const;
  /// Records whether \p Output, now written, has repairs.
  void record(unsigned Index, Ledger &Records, StringRef Name,
              StringRef Output) const;

  /// Tells of an output that changed although its source did not.
  void countChange() { ++Changes; }
  /// A note on those for the end of the run, or nothing.
  std::string note() const;

private:
  bool Repairs;
  /// A run on a part of a tree does not parse all units, so it misses repairs.
  bool IsPartial;
  std::vector<std::optional<uint64_t>> Unrepaired;
  std::atomic<size_t> Changes = 0;
};

} // namespace hipify

#endif
