// The user's members keep their names, however they are declared and reached.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck %t.cu %}
// CHECK: struct Cloud { float *hostPos, *cudaPos; };
struct Cloud { float *hostPos, *cudaPos; };
// CHECK: class Pair { public: Cloud *first, *const *cudaExtent, cudaArray[2]; };
class Pair { public: Cloud *first, *const *cudaExtent, cudaArray[2]; };

struct Failure { cudaError_t cudaError; int code; Failure(cudaError_t e); };
// CHECK: Failure::Failure(hipError_t e) : cudaError(e), code(cudaError) {}
Failure::Failure(cudaError_t e) : cudaError(e), code(cudaError) {}
// CHECK: struct Fatal : Failure { int get() { return int(cudaError); } };
struct Fatal : Failure { int get() { return int(cudaError); } };

// CHECK: hipError_t last = hipSuccess, all[] = {last, hipErrorNotReady, last};
cudaError last = cudaSuccess, all[] = {last, cudaErrorNotReady, last};
