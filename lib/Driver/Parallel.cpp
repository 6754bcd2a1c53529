//===- Parallel.cpp - Runs a step for each file, and shows progress -------===//

#include "Parallel.h"
#include "Interrupts.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include <atomic>
#include <pthread.h>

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
  auto Work = [&](Progress *Line) {
    for (size_t Index; !isInterrupted() && (Index = Next++) < Count;) {
      Body(Index);
      if (Line)
        Line->show(Index + 1, Count);
    }
  };
  auto Start = [](void *Callback) -> void * {
    (*static_cast<decltype(Work) *>(Callback))(nullptr);
    return nullptr;
  };

  // std::thread and llvm::thread abort if the system has no thread to give.
  std::vector<pthread_t> Threads;
  size_t Wanted =
      Count < 2 ? Count : std::min<size_t>(Count, threadCount(Jobs));
  for (pthread_t Thread; Threads.size() + 1 < Wanted &&
                         !pthread_create(&Thread, nullptr, Start, &Work);)
    Threads.push_back(Thread);
  Progress Line(Step);
  Work(&Line);
  for (pthread_t Thread : Threads)
    pthread_join(Thread, nullptr);
}

} // namespace hipify
