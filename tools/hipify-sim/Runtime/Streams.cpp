//===- Streams.cpp - Streams, events, and their capture into graphs -------===//

#include "Runtime.h"
#include <chrono>
#include <optional>
#include <set>

using namespace hipify::sim;

struct ihipStream_t {
  unsigned Flags = 0;
  int Priority = 0;
  hipGraph_t Capture = nullptr;
};

struct ihipEvent_t {
  unsigned Flags = 0;
  std::optional<std::chrono::steady_clock::time_point> Time;
  hipGraph_t Capture = nullptr;
};

namespace {

std::set<hipStream_t> &liveStreams() {
  static auto *All = new std::set<hipStream_t>;
  return *All;
}

/// Null for a stream that was never made, or is destroyed.
ihipStream_t *streamOf(hipStream_t Stream) {
  static auto *Default = new ihipStream_t;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  if (!Stream || Stream == hipStreamLegacy || Stream == hipStreamPerThread)
    return Default;
  const auto Held = lock();
  return liveStreams().contains(Stream) ? Stream : nullptr;
}

/// Runs \p Use on a valid stream, under the lock.
template <class Function>
hipError_t withStream(hipStream_t Stream, Function Use) {
  const auto Held = lock();
  ihipStream_t *Found = streamOf(Stream);
  return finish(Found ? Use(*Found) : hipErrorInvalidHandle);
}

} // namespace

hipError_t hipify::sim::enqueue(hipStream_t Stream, Work What) {
  return withStream(Stream, [&](ihipStream_t &Queue) {
    if (Queue.Capture)
      addNode(Queue.Capture, std::move(What));
    else
      What();
    return hipSuccess;
  });
}

hipError_t hipStreamCreateWithPriority(hipStream_t *Out, unsigned Flags,
                                       int Priority) {
  if (!Out || Flags > hipStreamNonBlocking)
    return finish(hipErrorInvalidValue);
  const auto Held = lock();
  *Out = new ihipStream_t{Flags, std::clamp(Priority, -1, 1)};
  liveStreams().insert(*Out);
  return finish();
}
hipError_t hipStreamCreateWithFlags(hipStream_t *Out, unsigned Flags) {
  return hipStreamCreateWithPriority(Out, Flags, 0);
}
hipError_t hipStreamCreate(hipStream_t *Out) {
  return hipStreamCreateWithFlags(Out, hipStreamDefault);
}

hipError_t hipStreamDestroy(hipStream_t Stream) {
  const auto Held = lock();
  if (!liveStreams().erase(Stream))
    return finish(hipErrorInvalidHandle);
  delete Stream;
  return finish();
}

hipError_t hipDeviceGetStreamPriorityRange(int *Least, int *Greatest) {
  if (Least)
    *Least = 1;
  return Greatest ? answer(Greatest, -1) : finish();
}
hipError_t hipStreamGetFlags(hipStream_t Stream, unsigned *Out) {
  return withStream(Stream, [&](auto &Of) { return answer(Out, Of.Flags); });
}
hipError_t hipStreamGetPriority(hipStream_t Stream, int *Out) {
  return withStream(Stream, [&](auto &Of) { return answer(Out, Of.Priority); });
}
hipError_t hipStreamGetDevice(hipStream_t Stream, hipDevice_t *Out) {
  return withStream(Stream, [&](auto &) { return answer(Out, 0); });
}
int hipGetStreamDeviceId(hipStream_t Stream) {
  return streamOf(Stream) ? 0 : -1;
}

hipError_t hipStreamSynchronize(hipStream_t Stream) {
  return withStream(Stream, [](auto &Of) {
    return Of.Capture ? hipErrorStreamCaptureUnsupported : hipSuccess;
  });
}
hipError_t hipStreamQuery(hipStream_t Stream) {
  return hipStreamSynchronize(Stream);
}

hipError_t hipLaunchHostFunc(hipStream_t Stream, hipHostFn_t Function,
                             void *Data) {
  return enqueue(Stream, [=] { Function(Data); });
}
hipError_t hipStreamAddCallback(hipStream_t Stream,
                                hipStreamCallback_t Function, void *Data,
                                unsigned) {
  return enqueue(Stream, [=] { Function(Stream, hipSuccess, Data); });
}

hipError_t hipEventCreateWithFlags(hipEvent_t *Out, unsigned Flags) {
  return Out ? answer(Out, new ihipEvent_t{Flags})
             : finish(hipErrorInvalidValue);
}
hipError_t hipEventCreate(hipEvent_t *Out) {
  return hipEventCreateWithFlags(Out, hipEventDefault);
}
hipError_t hipEventQuery(hipEvent_t Event) {
  return finish(Event ? hipSuccess : hipErrorInvalidHandle);
}
hipError_t hipEventSynchronize(hipEvent_t Event) {
  return hipEventQuery(Event);
}
hipError_t hipEventDestroy(hipEvent_t Event) {
  const hipError_t Status = hipEventQuery(Event);
  delete Event;
  return Status;
}

hipError_t hipEventRecord(hipEvent_t Event, hipStream_t Stream) {
  return withStream(Stream, [&](auto &Of) {
    if (!Event)
      return hipErrorInvalidHandle;
    Event->Capture = Of.Capture;
    Event->Time = std::chrono::steady_clock::now();
    return hipSuccess;
  });
}

/// Waiting for an event of a capture draws the stream into that capture.
hipError_t hipStreamWaitEvent(hipStream_t Stream, hipEvent_t Event, unsigned) {
  return withStream(Stream, [&](auto &Of) {
    if (!Event)
      return hipErrorInvalidHandle;
    hipGraph_t Graph = Event->Capture;
    if (Graph && std::ranges::any_of(liveStreams(), [&](hipStream_t Other) {
          return Other->Capture == Graph;
        }))
      Of.Capture = Graph;
    return hipSuccess;
  });
}

hipError_t hipEventElapsedTime(float *Out, hipEvent_t Start, hipEvent_t Stop) {
  for (const hipEvent_t Event : {Start, Stop})
    if (!Event || !Event->Time || Event->Flags & hipEventDisableTiming)
      return finish(hipErrorInvalidHandle);
  return answer(
      Out, std::chrono::duration<float, std::milli>(*Stop->Time - *Start->Time)
               .count());
}

hipError_t hipStreamBeginCapture(hipStream_t Stream, hipStreamCaptureMode) {
  if (!Stream)
    return finish(hipErrorStreamCaptureUnsupported);
  return withStream(Stream, [](auto &Of) {
    return Of.Capture ? hipErrorIllegalState : hipGraphCreate(&Of.Capture, 0);
  });
}

hipError_t hipStreamEndCapture(hipStream_t Stream, hipGraph_t *Out) {
  return withStream(Stream, [&](auto &Of) {
    hipGraph_t Graph = Of.Capture;
    if (!Graph)
      return hipErrorIllegalState;
    Of.Capture = nullptr;
    for (hipStream_t Other : liveStreams())
      if (Other->Capture == Graph)
        Other->Capture = nullptr;
    return answer(Out, Graph);
  });
}

hipError_t hipStreamIsCapturing(hipStream_t Stream,
                                hipStreamCaptureStatus *Out) {
  return withStream(Stream, [&](auto &Of) {
    return answer(Out, Of.Capture ? hipStreamCaptureStatusActive
                                  : hipStreamCaptureStatusNone);
  });
}
