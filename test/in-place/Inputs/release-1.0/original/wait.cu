#if CUDART_VERSION >= 11000
void wait() { cudaDeviceSynchronize(); }
#endif
