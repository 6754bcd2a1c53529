include config.mk

scale: main.o scale.o factor.o
	$(NVCC) $^ -o $@ $(LIBS)

%.o: src/%.cu
	$(NVCC) $(GPUFLAGS) -dc $< -o $@

%.o: src/%.cpp
	$(CXX) -O2 -I$(CUDA_PATH)/include -c $< -o $@
