// The user's own intrinsic keeps its calls where Clang has one built in.
// RUN: hipify --Werror %s > %t.hip && cat %t.hip | %check --match-full-lines
// RUN: hipify %t.hip | diff %t.hip -
// RUN: %if rocm %{ %hiprun %t.hip | FileCheck %s --check-prefix=RUNS %}
// RUNS: tick 42
#include <cstdio>

// CHECK: #define __rdtsc hipify_own__rdtsc
// CHECK-NEXT: static unsigned long inline __rdtsc() { return 42; }
static unsigned long inline __rdtsc() { return 42; }

__global__ void nothing() {}

// CHECK-NOT: {{.*}}hipify_own_mm_pause{{.*}}
void wait() { _mm_pause(); }

int main() { printf("tick %lu\n", __rdtsc()); }
