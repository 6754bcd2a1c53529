//===- Wavefront.h - A model of AMD's wavefronts ----------------*- C++ -*-===//
//
// Each lane is a coroutine that runs until it reaches a primitive in which
// lanes cooperate. The lanes that wait at the earliest place in the program are
// then the active ones: they complete that primitive together, and the others
// stay masked off until those catch up. A place is a chain of return addresses,
// whose order is the source's when the program is compiled with -O0.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_TEST_MODEL_WAVEFRONT_H
#define HIPIFY_TEST_MODEL_WAVEFRONT_H

#include <functional>

namespace model {

struct Index {
  Index(unsigned X = 1, unsigned Y = 1, unsigned Z = 1) : x(X), y(Y), z(Z) {}
  unsigned x, y, z;
};
/// Of the lane that is running.
extern Index threadIdx, blockIdx, blockDim, gridDim;
extern int warpSize;
unsigned lane();

/// The active lanes whose \p Vote holds.
unsigned long long ballot(bool Vote);
/// The \p Value of the lane \p From, or zero if that lane is not active.
int permute(int Value, unsigned From);

/// A lane's stack is private memory, and the program's static data is shared.
bool isPrivate(const void *Address);
bool isShared(const void *Address);

/// Runs \p Kernel a wavefront of \p Lanes at a time.
void launch(int Lanes, Index Grid, Index Block,
            const std::function<void()> &Kernel);

} // namespace model

#endif
