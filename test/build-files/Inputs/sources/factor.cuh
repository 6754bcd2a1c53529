#pragma once

__device__ float factor(int index);
