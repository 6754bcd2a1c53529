// RUN: hipify --Werror %s | %check --match-full-lines
// CHECK: hipStream_t before;
cudaStream_t before;
// hipify: off
// CHECK: cudaStream_t inside; cudaGraphConditionalHandle silent;
cudaStream_t inside; cudaGraphConditionalHandle silent;
// CHECK: void f() { k<<<1, 1>>>(); }
void f() { k<<<1, 1>>>(); }
/* hipify: on */
const char *text = "// hipify: off";
// CHECK: hipStream_t after;
cudaStream_t after;
