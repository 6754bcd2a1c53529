cuda_add_library(kernels ../src/scale.cu ../src/factor.cu STATIC OPTIONS -DGAIN=2 -lineinfo)
