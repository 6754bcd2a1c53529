//===- Errors.cpp - The last error, and the names of errors ---------------===//

#include "Runtime.h"
#include <utility>

using namespace hipify::sim;

namespace {

thread_local hipError_t LastError = hipSuccess;

struct ErrorText {
  hipError_t Status;
  const char *Name, *Description;
};
#define ERROR_TEXT(Status, Description) {Status, #Status, Description}

/// The errors that this runtime returns.
ErrorText textOf(hipError_t Status) {
  constexpr ErrorText Texts[] = {
      ERROR_TEXT(hipSuccess, "no error"),
      ERROR_TEXT(hipErrorInvalidValue, "invalid argument"),
      ERROR_TEXT(hipErrorOutOfMemory, "out of memory"),
      ERROR_TEXT(hipErrorInvalidConfiguration,
                 "invalid configuration argument"),
      ERROR_TEXT(hipErrorInvalidPitchValue, "invalid pitch argument"),
      ERROR_TEXT(hipErrorInvalidSymbol, "invalid device symbol"),
      ERROR_TEXT(hipErrorInvalidDeviceFunction, "invalid device function"),
      ERROR_TEXT(hipErrorInvalidDevice, "invalid device ordinal"),
      ERROR_TEXT(hipErrorUnsupportedLimit,
                 "limit is not supported on this architecture"),
      ERROR_TEXT(hipErrorInvalidHandle, "invalid resource handle"),
      ERROR_TEXT(hipErrorIllegalState,
                 "the operation cannot be performed in the present state"),
      ERROR_TEXT(hipErrorNotFound, "named symbol not found"),
      ERROR_TEXT(hipErrorHostMemoryAlreadyRegistered,
                 "the memory is already registered"),
      ERROR_TEXT(hipErrorHostMemoryNotRegistered,
                 "the memory is not registered"),
      ERROR_TEXT(hipErrorLaunchFailure, "unspecified launch failure"),
      ERROR_TEXT(hipErrorCooperativeLaunchTooLarge,
                 "too many blocks in cooperative launch"),
      ERROR_TEXT(hipErrorNotSupported, "operation not supported"),
      ERROR_TEXT(hipErrorStreamCaptureUnsupported,
                 "operation not permitted when stream is capturing")};
  for (const ErrorText &Text : Texts)
    if (Text.Status == Status)
      return Text;
  return ERROR_TEXT(hipErrorUnknown, "unknown error");
}

} // namespace

hipError_t hipify::sim::finish(hipError_t Status) {
  // Before ROCm 7, each call overwrites the last error, even with success.
  if (Status != hipSuccess || HIP_VERSION_MAJOR < 7)
    LastError = Status;
  return Status;
}

extern "C" void hipifySimNotModelled(const char *Function) {
  stop(std::string("not modelled: ") + Function);
}

hipError_t hipGetLastError() { return std::exchange(LastError, hipSuccess); }
hipError_t hipExtGetLastError() { return hipGetLastError(); }
hipError_t hipPeekAtLastError() { return LastError; }
const char *hipGetErrorName(hipError_t Status) { return textOf(Status).Name; }
const char *hipGetErrorString(hipError_t Status) {
  return textOf(Status).Description;
}
hipError_t hipDrvGetErrorName(hipError_t Status, const char **Out) {
  return answer(Out, hipGetErrorName(Status));
}
hipError_t hipDrvGetErrorString(hipError_t Status, const char **Out) {
  return answer(Out, hipGetErrorString(Status));
}
