// EXPECT(condition) prints the condition if it fails, on the host or in a kernel.
#include <cstdio>
#include <hip/hip_runtime.h>

#define EXPECT(...)                                                             \
  ((__VA_ARGS__) ? 0 : printf("FAIL line %d: %s\n", __LINE__, #__VA_ARGS__))

template <class T> T *managed(size_t count) {
  T *memory = nullptr;
  EXPECT(hipMallocManaged(&memory, count * sizeof(T)) == hipSuccess);
  return memory;
}

inline int done() {
  EXPECT(hipGetLastError() == hipSuccess && hipDeviceSynchronize() == hipSuccess);
  return puts("done") < 0;
}
