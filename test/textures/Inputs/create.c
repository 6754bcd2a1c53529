#include <cuda.h>
#include <cuda_runtime.h>
#include <string.h>

/* Two rows of two 16-bit texels, through the driver API. */
CUtexObject create(const unsigned short *texels, CUarray *array) {
  CUDA_ARRAY_DESCRIPTOR shape = {2, 2, CU_AD_FORMAT_UNSIGNED_INT16, 1};
  CUDA_RESOURCE_DESC resource;
  CUDA_TEXTURE_DESC how;
  CUtexObject texture = 0;
  memset(&resource, 0, sizeof resource);
  memset(&how, 0, sizeof how);
  cuArrayCreate(array, &shape);
  cuMemcpyHtoA(*array, 0, texels, 4 * sizeof *texels);
  resource.resType = CU_RESOURCE_TYPE_ARRAY;
  resource.res.array.hArray = *array;
  how.flags = CU_TRSF_NORMALIZED_COORDINATES;
  cuTexObjectCreate(&texture, &resource, &how, NULL);
  return texture;
}
