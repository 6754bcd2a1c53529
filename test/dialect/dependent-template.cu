// nvcc needs no `template` before a member template in device code; Clang does.
// RUN: hipify --Werror %s > %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck %t.hip %}

template <class T, int Rank> struct Grid {
  T x, y;
  template <bool Wraps, int Stride> __device__ T step(int) { return x; }
};

template <class T> __global__ void run(Grid<T, 2> *grid, Grid<int, 2> plain, T *out, int a, int b) {
  // CHECK: grid->template step<true, 1>(0);
  // CHECK-NEXT: *out = grid->template step<false, 2> (1);
  // CHECK-NEXT: plain.step<true, 1>(0);
  // CHECK-NEXT: *out = grid->x < a && grid->y > (b);
  // CHECK-NEXT: bool both[] = {grid->x < a, b > (a)};
  grid->step<true, 1>(0);
  *out = grid->step<false, 2> (1);
  plain.step<true, 1>(0);
  *out = grid->x < a && grid->y > (b);
  bool both[] = {grid->x < a, b > (a)};
}
template __global__ void run(Grid<float, 2> *, Grid<int, 2>, float *, int, int);
