all:
	nvcc wait.cu
