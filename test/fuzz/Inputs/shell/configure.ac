AC_PATH_PROG([NVCC], [nvcc])
AC_CHECK_LIB([cudart], [cudaMalloc], [LIBS="-L${CUDA_HOME}/lib64 -lcufft"])
nvcc -I/usr/local/cuda/include -Xcompiler -Ofast -DT=cuComplex \
  -arch sm_70 a.cu
