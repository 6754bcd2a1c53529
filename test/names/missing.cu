// RUN: hipify %s 2> %t | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG < %t
// RUN: hipify --quiet-warnings %s 2>&1 > /dev/null | count 0
// RUN: not hipify --Werror %s 2>&1 > /dev/null | FileCheck %s --check-prefix=RAISED
// RAISED: error: 'cudaGraphConditionalHandle' has no HIP counterpart

// CHECK: cudaGraphConditionalHandle handle;
// LOG:      missing.cu:[[#@LINE+3]]:1: warning: 'cudaGraphConditionalHandle' has no HIP counterpart: {{.+}} [unsupported-name]
// LOG-NEXT: cudaGraphConditionalHandle handle;
// LOG-NEXT: ^
cudaGraphConditionalHandle handle;
// LOG: missing.cu:[[#@LINE+1]]:11: warning: 'cuda_egl_interop.h' has no HIP counterpart: {{.+}} [unsupported-header]
#include <cuda_egl_interop.h>
// LOG-NOT: warning
#ifdef cudaGraphConditionalHandle
#endif
