// RUN: hipify %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
#include "declares_device_prop.h"

int version() { return deviceProp.major * 10 + deviceProp.minor; }

void choose(const Properties *props, Release release, int best) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [compute-capability]
  if (7 <= props[0].major) use("the number comes first", 1, 2, 3, 4, 5, 6, 7);
  int sm = 100 * deviceProp.major + deviceProp.minor, copy = sm;
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [compute-capability]
  if (copy >= AMPERE) use("through two variables", 1, 2, 3, 4, 5, 6, 7);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [compute-capability]
  if (version() < 80) use("through a function", 1, 2, 3, 4, 5, 6, 7);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [compute-capability]
  switch (deviceProp.major) { default: use(1, 2, 3, 4, 5, 6, 7); }

  if (sm > best || release.major > 8 || 3 > deviceProp.major) return;
#define DOUBLES (13)
  if (version() < DOUBLES || sm < 350 || (deviceProp.major << 4) + deviceProp.minor < 0x35) return;
  int cores = coresOf(deviceProp.major, deviceProp.minor);
  if (cores > 64) print(sm);
}
