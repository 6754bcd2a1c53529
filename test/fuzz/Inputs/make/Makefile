CUDA_PATH ?= /usr/local/cuda
NVCC := $(CUDA_PATH)/bin/nvcc
ARCH = sm_$(shell nvidia-smi) # x
FLAGS += -arch=$(ARCH) -Xcompiler "-O2 -Wall" \
  -I$(CUDA_PATH)/include $(foreach s,70 80,-gencode arch=compute_$s,code=sm_$s)
ifeq ($(CC),nvcc)
define X
nvcc -c $<
endef
endif
a: main.cu host.o
	@$(NVCC) $(FLAGS) -dc $^ -lcublas -o $@ && g++ -c host.cpp
