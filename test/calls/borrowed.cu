// hipSPARSE's solve takes the buffer of the analysis that has its descriptor.
// RUN: hipify %s 2> %t.err | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
#include <cusparse.h>

void factor() {
  check(cusparseSpSM_analysis(h, op, op, k, l, b, x, type, alg, lower, first));
  check(cusparseSpSM_analysis(h, op, op, k, u, x, y, type, alg, upper, second));
  while (iterate()) {
    // CHECK: hipsparseSpSM_solve(h, op, op, k, l, b, x, type, alg, lower, first);
    cusparseSpSM_solve(h, op, op, k, l, b, x, type, alg, lower);
  }
}

void elsewhere() {
  // FINDING: :[[#@LINE+1]]:{{.*}} given to 'cusparseSpSM_analysis' [unsupported-call]
  cusparseSpSM_solve(h, op, op, k, u, x, y, type, alg, upper);
}

void reassigned(void *buffer) {
  cusparseSpSM_analysis(h, op, op, k, l, b, x, type, alg, lower, buffer);
  buffer = next();
  // FINDING: :[[#@LINE+1]]:{{.*}} [unsupported-call]
  cusparseSpSM_solve(h, op, op, k, l, b, x, type, alg, lower);
}

void hidden(void *buffer) {
  cusparseSpSM_analysis(h, op, op, k, l, b, x, type, alg, lower, buffer);
  for (int buffer = 0; buffer < 2; ++buffer)
    // FINDING: :[[#@LINE+1]]:{{.*}} [unsupported-call]
    cusparseSpSM_solve(h, op, op, k, l, b, x, type, alg, lower);
}
