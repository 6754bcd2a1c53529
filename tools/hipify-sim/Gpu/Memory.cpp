//===- Memory.cpp - The allocations that kernels may access ---------------===//

#include "Code.h"
#include <cstdlib>
#include <cstring>
#include <map>

namespace hipify::sim {
namespace {

/// Unused bytes follow each allocation, so that an overrun does not land in
/// the next one.
constexpr size_t GapBytes = 256;

struct Allocations {
  std::map<const char *, Allocation *> ByStart;
  /// Records are reused and never deleted, since operations keep them as hints.
  std::vector<Allocation *> Unused;
  uint64_t Bytes = 0;
};

Allocations &allocations() {
  // A program's static destructors still free memory, so this is never deleted.
  static auto *All = new Allocations;
  return *All;
}

Allocation *add(void *Start, size_t Size, MemoryKind Kind) {
  Allocations &All = allocations();
  if (All.Unused.empty())
    All.Unused.push_back(new Allocation);
  Allocation *Range = All.Unused.back();
  All.Unused.pop_back();
  *Range = {static_cast<char *>(Start), Size, Kind};
  return All.ByStart[Range->Start] = Range;
}

} // namespace

Allocation *allocate(size_t Size, MemoryKind Kind, size_t Alignment) {
  void *Start = nullptr;
  if (Size > DeviceMemoryBytes - allocatedBytes() ||
      posix_memalign(&Start, Alignment, Size + GapBytes) != 0)
    return nullptr;
  std::memset(Start, FreshByte, Size);
  allocations().Bytes += Size;
  return add(Start, Size, Kind);
}

Allocation *registerMemory(void *Start, size_t Size) {
  return add(Start, Size, MemoryKind::Registered);
}

void release(Allocation &Range) {
  Allocations &All = allocations();
  All.ByStart.erase(Range.Start);
  if (Range.Kind != MemoryKind::Registered) {
    All.Bytes -= Range.Size;
    std::free(Range.Start);
  }
  Range = {};
  All.Unused.push_back(&Range);
}

Allocation *findAllocation(const void *Address) {
  const auto &ByStart = allocations().ByStart;
  const auto After = ByStart.upper_bound(static_cast<const char *>(Address));
  if (After == ByStart.begin())
    return nullptr;
  Allocation *Range = std::prev(After)->second;
  return Range->holds(reinterpret_cast<uint64_t>(Address), 1) ? Range : nullptr;
}

uint64_t allocatedBytes() { return allocations().Bytes; }

} // namespace hipify::sim
