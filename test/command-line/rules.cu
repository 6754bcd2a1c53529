// RUN: hipify --trace %s 2>&1 >/dev/null | %check --check-prefix=TRACE
// RUN: hipify --disable-rule launches --disable-rule=add-includes %s | %check --check-prefix=OFF
// RUN: hipify --list-rules | %check --check-prefix=LIST
// RUN: not hipify --disable-rule launchs %s 2>&1 | %check --check-prefix=UNKNOWN

// Tracing does not change the output.
// RUN: hipify %s > %t.plain
// RUN: hipify --trace --Werror %s | diff %t.plain -

// TRACE: note: rule 'add-includes' inserts '#include <hip/hip_runtime.h>\n' [trace]
// OFF-NOT: #include
__global__ void fill(int *p) {
  // TRACE: rules.cu:[[#@LINE+1]]:3: note: rule 'register' removes 'register ' [trace]
  register int i = 0;
  p[i] = 1;
}

void start(int *p) {
  // TRACE: rules.cu:[[#@LINE+2]]:3: note: rule 'launches' inserts 'hipLaunchKernelGGL(' [trace]
  // OFF: fill<<<1, 1>>>(p);
  fill<<<1, 1>>>(p);
  // TRACE: rules.cu:[[#@LINE+2]]:3: note: rule 'names' replaces 'cudaFree' with 'hipFree' [trace]
  // OFF: hipFree(p);
  cudaFree(p);
}

// LIST: {{^}}launches Rewrites k<<<g, b>>>(...) as hipLaunchKernelGGL
// UNKNOWN: there is no rule 'launchs' in --list-rules; nearest: launches
