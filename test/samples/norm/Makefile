norm: norm.cu
	nvcc -O3 -arch=sm_80 -o $@ $<
