// Names that a macro for pasting builds from two arguments.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipcheck %t.cu %}
#define CAT(a, b) JOIN(a, b)
#define JOIN(a, b) a##b
#define FIRST(a, b) a
// CHECK: #define GPU(name) CAT(hip, name)
#define GPU(name) CAT(cuda, name)

int use(void *p, int cuda, int cudaOwn) {
  // CHECK: CAT(hip, Free)(p);
  CAT(cuda, Free)(p);
  // CHECK: JOIN(hip, HostFree)(p);
  JOIN(cuda, FreeHost)(p);
  // CHECK: GPU(HostFree)(p);
  GPU(FreeHost)(p);
  // CHECK: return FIRST(cuda, Free) + CAT(cuda, Own);
  return FIRST(cuda, Free) + CAT(cuda, Own);
}
