//===- Parallel.cpp - Runs a step for each file, and shows progress -------===//

#include "Parallel.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include <atomic>
#include <thread>

namespace hipify {

static constexpr StringRef ClearLine = "\r\x1b[K";

Progress::~Progress() {
  if (IsShown)
    llvm::errs() << ClearLine;
}

void Progress::show(size_t Done, size_t Total) {
  if (Clock::now() < Due)
    return;
  Due = Clock::now() + std::chrono::milliseconds(100);
  IsShown = llvm::errs().is_displayed();
  if (IsShown)
    llvm::errs()
        << (ClearLine + Step + " " + Twine(Done) + "/" + Twine(Total)).str();
}

unsigned threadCount(unsigned Jobs) {
  return Jobs ? Jobs : llvm::hardware_concurrency().compute_thread_count();
}

void forEachIndex(StringRef Step, size_t Count, unsigned Jobs,
                  llvm::function_ref<void(size_t)> Body) {
  std::atomic<size_t> Next = 0;
  std::vector<std::thread> Helpers;
  for (size_t I = 1; I < Count && I < threadCount(Jobs); ++I)
    Helpers.emplace_back([&] {
      for (size_t Index; (Index = Next++) < Count;)
        Body(Index);
    });

  Progress Line(Step);
  for (size_t Index; (Index = Next++) < Count;) {
    Body(Index);
    Line.show(Index + 1, Count);
  }
  for (std::thread &Helper : Helpers)
    Helper.join();
}

} // namespace hipify
