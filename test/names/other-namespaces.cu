// A name in another library's namespace is that library's.
// RUN: hipify %s | %check
// CHECK: return metal::mulhi(a, b) + __mulhi(a, b) + ::__mulhi(a, b);
__device__ int high(int a, int b) { return metal::mulhi(a, b) + mulhi(a, b) + ::mulhi(a, b); }
