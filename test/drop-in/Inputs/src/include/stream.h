cudaStream_t stream();
