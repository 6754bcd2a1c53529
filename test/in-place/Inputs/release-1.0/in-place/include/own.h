struct cudaExtent {
  int cells;
};
