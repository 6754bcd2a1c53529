void f(cudaDeviceProp p) { use(p.maxSurface, p.maxTexture); }
