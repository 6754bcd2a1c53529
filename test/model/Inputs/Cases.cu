//===- Cases.cu - Runs the cases, as CUDA or translated -------------------===//
//
// Under nvcc the support headers call CUDA's own functions, so
// this prints what CUDA computes. docs/support-headers.md has the command.
//
//===----------------------------------------------------------------------===//

#include "AllCases.h"

static void check(cudaError_t Status) {
  if (Status != cudaSuccess) {
    std::fprintf(stderr, "error: %s\n", cudaGetErrorString(Status));
    std::exit(1);
  }
}

int main(int Count, char **Arguments) {
  if (Count > 1) {
    if (Arguments[1][0] == 't')
      trapCase<<<1, 1>>>();
    else
      breakpointCase<<<1, 1>>>();
    check(cudaDeviceSynchronize());
  }
  static Recording Result;
  Recording *OnDevice = nullptr;
  check(cudaMalloc(&OnDevice, sizeof Result));
  check(cudaMemcpy(OnDevice, &Result, sizeof Result, cudaMemcpyHostToDevice));
  allCases<<<dim3(GridShape[0], GridShape[1], GridShape[2]),
             dim3(BlockWidth, BlockSize / BlockWidth)>>>(OnDevice);
  check(cudaGetLastError());
  check(cudaMemcpy(&Result, OnDevice, sizeof Result, cudaMemcpyDeviceToHost));
  Result.print();
  hostCases();
}
