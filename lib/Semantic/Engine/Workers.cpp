//===- Workers.cpp - Runs tasks in processes of their own -----------------===//

#include "Engine/Workers.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/raw_ostream.h"
#include <algorithm>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace hipify {

using llvm::sys::RetryAfterSignal;

namespace {

struct Worker {
  size_t Task;
  pid_t Process;
  int Pipe;
  std::string Output;
};

} // namespace

/// \p Jobs, or fewer if the machine's memory would not hold as many parses.
static size_t affordable(unsigned Jobs) {
  constexpr int64_t BytesPerParse = int64_t(1) << 30;
  int64_t Memory = int64_t(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  return std::max<int64_t>(1, std::min<int64_t>(Jobs, Memory / BytesPerParse));
}

[[noreturn]] static void work(llvm::function_ref<std::string(size_t)> Task,
                              size_t Number, int Pipe) {
  constexpr rlim_t MaxSeconds = 600;
  const rlimit Time{MaxSeconds, MaxSeconds + 1}, NoCore{0, 0};
  setrlimit(RLIMIT_CPU, &Time);
  setrlimit(RLIMIT_CORE, &NoCore);
  // The parent's handlers and streams are for the parent's work.
  for (int Signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXCPU, SIGSEGV, SIGBUS,
                     SIGILL, SIGTRAP, SIGABRT, SIGFPE})
    std::signal(Signal, SIG_DFL);
  int Nowhere = open("/dev/null", O_RDWR);
  for (int Stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (Stream != Pipe)
      dup2(Nowhere, Stream);

  llvm::raw_fd_ostream Out(Pipe, /*shouldClose=*/false, /*unbuffered=*/true);
  Out << Task(Number);
  _exit(Out.has_error());
}

/// Starts a worker, or leaves the cause in errno.
static std::optional<Worker> start(llvm::function_ref<std::string(size_t)> Task,
                                   size_t Number) {
  int Ends[2];
  if (pipe(Ends) != 0)
    return std::nullopt;
  pid_t Parent = getpid(), Process = fork();
  if (Process == 0) {
    // A worker ends with the run, even if that is killed.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != Parent)
      _exit(1);
    close(Ends[0]);
    work(Task, Number, Ends[1]);
  }
  close(Ends[1]);
  if (Process > 0)
    return Worker{Number, Process, Ends[0], {}};
  close(Ends[0]);
  return std::nullopt;
}

/// Reads what \p W has written. False at the end of its output.
static bool readFrom(Worker &W) {
  char Buffer[1 << 16];
  ssize_t Size = RetryAfterSignal(-1, ::read, W.Pipe, +Buffer, sizeof(Buffer));
  if (Size > 0)
    W.Output.append(Buffer, Size);
  return Size > 0;
}

static TaskOutcome finish(Worker &W) {
  close(W.Pipe);
  int Status = 0;
  if (RetryAfterSignal(-1, ::waitpid, W.Process, &Status, 0) < 0)
    return {{}, llvm::sys::StrError()};
  if (WIFSIGNALED(Status))
    return {{}, strsignal(WTERMSIG(Status))};
  if (WEXITSTATUS(Status) != 0)
    return {{}, "exit status " + std::to_string(WEXITSTATUS(Status))};
  return {std::move(W.Output), {}};
}

void runInWorkers(size_t Count, unsigned Jobs,
                  llvm::function_ref<std::string(size_t)> Task,
                  llvm::function_ref<void(size_t, TaskOutcome)> Done) {
  // If this is inherited as ignored, no child leaves its status.
  std::signal(SIGCHLD, SIG_DFL);
  size_t Limit = affordable(Jobs), Next = 0;
  std::vector<Worker> Running;
  while (Next < Count || !Running.empty()) {
    for (; Next < Count && Running.size() < Limit; ++Next) {
      if (std::optional<Worker> W = start(Task, Next))
        Running.push_back(std::move(*W));
      else if (Running.empty())
        Done(Next, {{}, "no process: " + llvm::sys::StrError()});
      else
        break;
    }

    std::vector<pollfd> Pipes;
    Pipes.reserve(Running.size());
    for (const Worker &W : Running)
      Pipes.push_back({W.Pipe, POLLIN, 0});
    if (Pipes.empty() || poll(Pipes.data(), Pipes.size(), -1) < 0)
      continue;
    for (size_t I = Running.size(); I-- > 0;) {
      if (!Pipes[I].revents || readFrom(Running[I]))
        continue;
      Done(Running[I].Task, finish(Running[I]));
      Running.erase(Running.begin() + I);
    }
  }
}

} // namespace hipify
