// The macro is a statement and takes each parameter apart, so these stay.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines --implicit-check-not=hipLaunch
// RUN: %if rocm %{ %hipcheck %t.cu %}
__global__ void k(int *p) {}
#define TIMED(call) call
#define SHAPE 4, 64
// CHECK: #define OVER(n) <<<n, 64>>>
#define OVER(n) << <n, 64>> >
// CHECK: #define START(p) k<<<1, 1>>>(p)
#define START(p) k<<<1, 1>>>(p)
// CHECK: #define WITH(...) k<<<1, __VA_ARGS__>>>(p)
#define WITH(...) k<<<1, __VA_ARGS__>>>(p)
template <class T> struct Box;
template <class T> int operator<<(int, Box<T>);
// These are no chevrons, but Clang would take them for some.
// CHECK: template <class T> struct Box { friend int operator<< <T>(int, Box); };
template <class T> struct Box { friend int operator<<<T>(int, Box); };

void launch(int *p, bool up) {
  // CHECK: up ? k<<<1, 1>>>(p) : k <<<2, 1>>>(p);
  up ? k<<<1, 1>>>(p) : k << <2, 1>> >(p);
  // CHECK: (void)k<<<1, 1>>>(p);
  (void)k<<<1, 1>>>(p);
  // CHECK: TIMED((k<<<1, 1>>>(p)));
  TIMED((k<<<1, 1>>>(p)));
  // CHECK: k<<<SHAPE, 0>>>(p);
  k<<<SHAPE, 0>>>(p);
  k OVER(3)(p);
  up ? START(p) : void();
  WITH(1, 0);
  // CHECK: k<<<1, 1>>>(
  k<<<1, 1>>>(
#ifdef SHIFTED
      p + 1);
#else
      p);
#endif
  // CHECK: return k<<<1, 1>>>(p);
  return k<<<1, 1>>>(p);
}
