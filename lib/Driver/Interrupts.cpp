//===- Interrupts.cpp - Signals and lack of memory ------------------------===//

#include "Interrupts.h"
#include "Files.h"
#include "hipify/Driver/Driver.h"
#include "llvm/Support/ErrorHandling.h"
#include <atomic>
#include <csignal>
#include <mutex>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>

namespace hipify {

static std::atomic<int> PendingSignal;
static std::mutex DeferralLock;
static unsigned Deferrals;

static void recordSignal(int Signal) { PendingSignal = Signal; }

/// A signal that is ignored, as under nohup, stays ignored.
static void setHandlers(void (*Handler)(int)) {
  for (int Signal : {SIGINT, SIGTERM, SIGHUP})
    if (std::signal(Signal, Handler) == SIG_IGN)
      std::signal(Signal, SIG_IGN);
}

DeferInterrupts::DeferInterrupts() {
  std::lock_guard Guard(DeferralLock);
  if (Deferrals++ == 0)
    setHandlers(recordSignal);
}

DeferInterrupts::~DeferInterrupts() {
  std::lock_guard Guard(DeferralLock);
  if (--Deferrals > 0)
    return;
  setHandlers(SIG_DFL);
  if (PendingSignal)
    std::raise(PendingSignal);
}

/// Address space that the handler gives back, so that its clean-up can
/// allocate.
static void *Reserve;
static constexpr size_t ReserveSize = 4 << 20;
static std::string TemporaryFolder;
static std::atomic<bool> IsOutOfMemory;

bool isInterrupted() { return PendingSignal || IsOutOfMemory; }

[[noreturn]] static void exitOutOfMemory() {
  static thread_local bool IsCleaningUp;
  if (std::exchange(IsCleaningUp, true))
    _exit(ExitFailed);
  // The first thread to get here ends the process.
  while (IsOutOfMemory.exchange(true))
    pause();

  constexpr llvm::StringLiteral Message =
      "hipify: error: out of memory. Raise the limit, lower -j, or leave very "
      "large files out with --exclude\n";
  (void)!write(STDERR_FILENO, Message.data(), Message.size());
  munmap(Reserve, ReserveSize);
  // Other threads may still be finishing a file there.
  for (int Try = 0; Try < 3 && !TemporaryFolder.empty(); ++Try) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    (void)fs::remove_directories(TemporaryFolder);
  }
  _exit(ExitFailed);
}

void handleLackOfMemory() {
  Reserve = mmap(nullptr, ReserveSize, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  std::set_new_handler(exitOutOfMemory);
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { exitOutOfMemory(); });
}

void removeOnLackOfMemory(std::string Folder) {
  TemporaryFolder = std::move(Folder);
}

} // namespace hipify
