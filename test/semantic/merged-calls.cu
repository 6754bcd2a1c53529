// Two handles that are both `void *` in HIP. Each call keeps the body that it had.
// RUN: hipify --repair %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning: < %t.log
#include <cusparse.h>

inline void destroy(cusparseDnMatDescr_t matrix) { cusparseDestroyDnMat(matrix); }
// CHECK: template <class = void> inline void destroy(hipsparseDnVecDescr_t vector) { hipsparseDestroyDnVec(vector); }
inline void destroy(cusparseDnVecDescr_t vector) { cusparseDestroyDnVec(vector); }

using Vector = cusparseDnVecDescr_t;
struct Solver { cusparseDnMatDescr_t a; Vector x[2]; };

void release(Solver &s) {
  auto last = s.x[1];
  // CHECK: destroy(s.a); destroy<>(s.x[0]); destroy<>(last);
  destroy(s.a); destroy(s.x[0]); destroy(last);
}

// LOG: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [merged-overload]
template <class Handle> void drop(Handle h) { destroy(h); }
void dropOne(Vector v) { drop(v); }
