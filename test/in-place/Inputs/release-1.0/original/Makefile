sum.o: src/sum.cu
	nvcc -Iinclude -c src/sum.cu
