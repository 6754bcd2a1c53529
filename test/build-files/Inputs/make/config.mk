CUDA_PATH ?= /usr/local/cuda-12.1
NVCC = $(CUDA_PATH)/bin/nvcc
ARCH = sm_70
GPUFLAGS = -arch=$(ARCH) -DGAIN=2 -Xcompiler -Wall,-fPIC --fmad=false
LIBS = -L$(CUDA_PATH)/lib64 -lcublas -lcudadevrt
