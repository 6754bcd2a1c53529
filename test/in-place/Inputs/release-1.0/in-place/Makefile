# The AMD GPUs to build for, as in `make HIP_ARCH=gfx90a,gfx942`.
HIP_ARCH ?= $(firstword $(filter-out gfx000,$(shell rocm_agent_enumerator 2>/dev/null)) gfx90a)

sum.o: src/sum.cu
	hipcc --offload-arch=$(HIP_ARCH) -Iinclude -c src/sum.cu
