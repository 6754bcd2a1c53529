//===- Naive.h - A translation that only widens the masks -------*- C++ -*-===//
//
// Included first, this puts HIP's own shuffle in the place of ours. The model
// must not accept it.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_TEST_MODEL_NAIVE_H
#define HIPIFY_TEST_MODEL_NAIVE_H

#include "cub_warp.h"
#include "wavefront.h"
#include <cstdio>

/// Set, a full mask becomes 64 ones. Otherwise it becomes 0xffffffffull.
inline const bool FillsMask = std::getenv("FILL_MASK") != nullptr;

template <class Value>
Value naiveShuffleDown(unsigned Mask, Value V, unsigned By,
                       int Width = warpSize) {
  // HIP asserts this. With the mask filled, it holds for a whole wavefront.
  if (!FillsMask && Mask != __ballot(1)) {
    std::puts("the mask is not the active lanes");
    std::exit(1);
  }
  return hipify_detail::by_words(
      V, [=](int Word) { return __shfl_down(Word, By, Width); });
}
#define hipify_shfl_down_sync naiveShuffleDown

#endif
