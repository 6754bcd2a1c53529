// Reads seeded textures and surfaces in every mode, and prints one line for
// each case: `exact NAME DIGEST`, or `near NAME TOLERANCE VALUE...` where
// docs/textures.md allows a difference. With an argument it prints all values.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#define CHECK(call)                                                            \
  if (cudaError_t error = call)                                                \
  exit(printf("line %d: error %d\n", __LINE__, error))

enum Function {
  Fetch, Tex1D, Tex2D, Tex3D, Layered1D, Layered2D, Cube, CubeLayered, Gather,
  Lod1D, Lod2D, Lod3D, LodLayered1D, LodLayered2D, LodCube, LodCubeLayered,
  Grad1D, Grad2D, Grad3D, GradLayered1D, GradLayered2D, GradCube,
  GradCubeLayered, Bytes2D
};

struct Query {
  float4 dx, dy;
  float x, y, z, level;
  int index;
};

template <Function F>
__global__ void sample(cudaTextureObject_t t, const Query *queries, float4 *out) {
  Query q = queries[threadIdx.x];
  float2 dx = {q.dx.x, q.dx.y}, dy = {q.dy.x, q.dy.y};
  float4 r = {0, 0, 0, 0};
  switch (F) {
  case Fetch: r = tex1Dfetch<float4>(t, q.index); break;
  case Tex1D: tex1D(&r.x, t, q.x); break;
  case Tex2D: r = tex2D<float4>(t, q.x, q.y); break;
  case Tex3D: r.x = tex3D<float>(t, q.x, q.y, q.z); break;
  case Layered1D: r.x = tex1DLayered<float>(t, q.x, q.index); break;
  case Layered2D: r.x = tex2DLayered<float1>(t, q.x, q.y, q.index).x; break;
  case Cube: r.x = texCubemap<float>(t, q.x, q.y, q.z); break;
  case CubeLayered: r.x = texCubemapLayered<float>(t, q.x, q.y, q.z, q.index); break;
  case Gather: r = tex2Dgather<float4>(t, q.x, q.y, q.index & 3); break;
  case Lod1D: r.x = tex1DLod<float>(t, q.x, q.level); break;
  case Lod2D: r.x = tex2DLod<float>(t, q.x, q.y, q.level); break;
  case Lod3D: r.x = tex3DLod<float>(t, q.x, q.y, q.z, q.level); break;
  case LodLayered1D: r.x = tex1DLayeredLod<float>(t, q.x, q.index, q.level); break;
  case LodLayered2D: r.x = tex2DLayeredLod<float>(t, q.x, q.y, q.index, q.level); break;
  case LodCube: r.x = texCubemapLod<float>(t, q.x, q.y, q.z, q.level); break;
  case LodCubeLayered: r.x = texCubemapLayeredLod<float>(t, q.x, q.y, q.z, q.index, q.level); break;
  case Grad1D: r.x = tex1DGrad<float>(t, q.x, dx.x, dy.x); break;
  case Grad2D: r.x = tex2DGrad<float>(t, q.x, q.y, dx, dy); break;
  case Grad3D: r.x = tex3DGrad<float>(t, q.x, q.y, q.z, q.dx, q.dy); break;
  case GradLayered1D: r.x = tex1DLayeredGrad<float>(t, q.x, q.index, dx.x, dy.x); break;
  case GradLayered2D: r.x = tex2DLayeredGrad<float>(t, q.x, q.y, q.index, dx, dy); break;
  case GradCube: r.x = texCubemapGrad<float>(t, q.x, q.y, q.z, q.dx, q.dy); break;
  case GradCubeLayered: r.x = texCubemapLayeredGrad<float>(t, q.x, q.y, q.z, q.index, q.dx, q.dy); break;
  case Bytes2D: {
    char2 pair = tex2D<char2>(t, q.x, q.y);
    r.x = (signed char)pair.x, r.y = (signed char)pair.y;
    r.z = tex2D<unsigned short>(t, q.x, q.y);
  }
  }
  out[threadIdx.x] = r;
}

static bool printsAll;
static unsigned long long state;

static unsigned next() {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return state >> 32;
}

// In [low, high). Only the last step rounds, so every compiler agrees.
static float between(double low, double high) {
  return float(low + (high - low) * (next() / 4294967296.0));
}

static void seed(const std::string &name) {
  state = 0;
  for (char c : name)
    state = state * 131 + c;
}

static void printDigest(const std::string &name, const void *data, size_t size) {
  unsigned digest = 2166136261u;
  printf("exact %s", name.c_str());
  for (size_t i = 0; i < size; i += 4) {
    unsigned word;
    memcpy(&word, (const char *)data + i, 4);
    digest = (digest ^ word) * 16777619u;
    digest ^= digest >> 15;
    if (printsAll)
      printf(" %08x", word);
  }
  printf(" %08x\n", digest);
}

struct Format {
  const char *name;
  cudaChannelFormatKind kind;
  int bits;
};
const Format Float = {"f32", cudaChannelFormatKindFloat, 32},
             Half = {"f16", cudaChannelFormatKindFloat, 16},
             U8 = {"u8", cudaChannelFormatKindUnsigned, 8},
             S8 = {"s8", cudaChannelFormatKindSigned, 8},
             U16 = {"u16", cudaChannelFormatKindUnsigned, 16},
             S16 = {"s16", cudaChannelFormatKindSigned, 16},
             U32 = {"u32", cudaChannelFormatKindUnsigned, 32};

enum Texels { Moderate, Wild, LevelNumbers };

struct Case {
  std::string name;
  cudaExtent extent;
  unsigned flags = 0;
  Format format = Float;
  int channels = 1, levels = 0;
  cudaResourceType type = cudaResourceTypeArray;
  cudaTextureDesc how = {};
  Texels texels = Moderate;
  double tolerance = 0;
  bool hasOddCoordinates = true;

  Case(std::string name, cudaExtent extent, unsigned flags = 0)
      : name(name), extent(extent), flags(flags) {
    const float border[4] = {0.3f, -0.7f, 2.5f, 0.001f};
    memcpy(how.borderColor, border, sizeof border);
  }

  // The axes get different address modes.
  Case &mode(int first, int isLinear, int isNormalized) {
    for (int axis = 0; axis < 3; ++axis)
      how.addressMode[axis] = cudaTextureAddressMode((first + axis) % 4);
    how.filterMode = cudaTextureFilterMode(isLinear);
    how.normalizedCoords = isNormalized;
    name += "-mode" + std::to_string(first) + (isLinear ? "-linear" : "-point") +
            (isNormalized ? "-normalized" : "");
    return *this;
  }

  Case &of(Format texel, int count, bool readsFloats) {
    format = texel, channels = count;
    how.readMode = cudaTextureReadMode(readsFloats);
    name += "-" + std::string(texel.name) + "x" + std::to_string(count) +
            (readsFloats ? "-fractions" : "");
    return *this;
  }

  Case &mipmapped(int count, int isLinear) {
    type = cudaResourceTypeMipmappedArray, levels = count;
    how.mipmapFilterMode = cudaTextureFilterMode(isLinear);
    how.maxMipmapLevelClamp = 99;
    name += isLinear ? "-miplinear" : "-mippoint";
    return *this;
  }

  std::vector<char> fill(size_t count, int level) {
    const unsigned special[] = {0x7fc00000, 0x7f800000, 0xff800000, 0, 0x80000000, 0x116c2, 0xd9c7dd};
    std::vector<char> bytes(count * channels * format.bits / 8);
    for (size_t i = 0; i < bytes.size(); i += format.bits / 8) {
      float value = texels == LevelNumbers ? level : between(-1, 1);
      unsigned word = next();
      if (format.kind == cudaChannelFormatKindFloat && format.bits == 16)
        word &= texels == Wild ? 0xbfff : 0xb3ff, word |= texels == Wild ? 0 : 0x3000;
      else if (format.kind == cudaChannelFormatKindFloat && texels != Wild)
        memcpy(&word, &value, 4);
      else if (format.kind == cudaChannelFormatKindFloat)
        word = word % 4 ? (word & 0x8fffffff) | 0x30000000 : special[next() % 7];
      memcpy(&bytes[i], &word, format.bits / 8);
    }
    return bytes;
  }

  void fill(cudaArray_t array, int level) {
    cudaMemcpy3DParms copy = {};
    CHECK(cudaArrayGetInfo(nullptr, &copy.extent, nullptr, array));
    cudaExtent &size = copy.extent;
    size.height += !size.height, size.depth += !size.depth;
    std::vector<char> bytes = fill(size.width * size.height * size.depth, level);
    copy.srcPtr = make_cudaPitchedPtr(bytes.data(), size.width * channels * format.bits / 8, size.width, size.height);
    copy.dstArray = array;
    copy.kind = cudaMemcpyHostToDevice;
    CHECK(cudaMemcpy3D(&copy));
  }

  cudaResourceDesc resource() {
    int b = format.bits;
    cudaChannelFormatDesc desc = cudaCreateChannelDesc(b, b * (channels > 1), b * (channels > 2), b * (channels > 2), format.kind);
    cudaResourceDesc r = {};
    r.resType = type;
    if (type == cudaResourceTypeArray) {
      CHECK(cudaMalloc3DArray(&r.res.array.array, &desc, extent, flags));
      fill(r.res.array.array, 0);
    } else if (type == cudaResourceTypeMipmappedArray) {
      CHECK(cudaMallocMipmappedArray(&r.res.mipmap.mipmap, &desc, extent, levels, flags));
      for (int level = 0; level < levels; ++level) {
        cudaArray_t array;
        CHECK(cudaGetMipmappedArrayLevel(&array, r.res.mipmap.mipmap, level));
        fill(array, level);
      }
    } else {
      std::vector<char> bytes = fill(type == cudaResourceTypeLinear ? extent.width : 256 * extent.height, 0);
      void *memory;
      CHECK(cudaMalloc(&memory, bytes.size()));
      CHECK(cudaMemcpy(memory, bytes.data(), bytes.size(), cudaMemcpyHostToDevice));
      if (type == cudaResourceTypeLinear)
        r.res.linear = {memory, desc, bytes.size()};
      else
        r.res.pitch2D = {memory, desc, extent.width, extent.height, bytes.size() / extent.height};
    }
    return r;
  }

  float coordinate(size_t size) {
    const float odd[] = {NAN, INFINITY, -INFINITY, 1e30f, -3e6f, -0.0f, -1e-40f, -1e-8f, 1, 0.99999994f};
    size += !size;
    if (flags & cudaArrayCubemap)
      return between(-1, 1);
    unsigned choice = next() % 16;
    if (choice == 0 && hasOddCoordinates)
      return odd[next() % 10];
    double scale = how.normalizedCoords ? 1 : size;
    // Halfway between two weights, or on the edge of a texel.
    if (choice < 5)
      return float(next() % (size * 2) / 2.0 + (choice & 1) / 512.0) * scale / size;
    return choice < 9 ? between(-1.5 * scale, 2.5 * scale) : between(0, scale);
  }

  template <Function F> void run() {
    seed(name);
    cudaResourceDesc r = resource();
    cudaTextureObject_t texture;
    if (cudaCreateTextureObject(&texture, &r, &how, nullptr) != cudaSuccess)
      return void(printf("exact %s refused\n", name.c_str()));
    std::vector<Query> queries(tolerance ? 32 : 192);
    for (Query &q : queries) {
      q.x = coordinate(extent.width), q.y = coordinate(extent.height), q.z = coordinate(extent.depth);
      q.level = between(-1, levels);
      q.index = int(next() % (F == Fetch ? extent.width + 4 : 6)) - 1;
      double reach = 1.0 / ((flags & cudaArrayCubemap ? 16 : 2) << next() % 4);
      for (float4 *d : {&q.dx, &q.dy})
        d->x = between(-reach, reach), d->y = between(-reach, reach), d->z = between(-reach, reach);
      // A step that leaves its face gives another level.
      if (F == GradCube || F == GradCubeLayered)
        (&q.x)[next() % 3] = next() % 2 ? 1.25f : -1.25f;
    }
    std::vector<float4> results(queries.size());
    Query *in;
    float4 *out;
    CHECK(cudaMalloc(&in, queries.size() * sizeof *in));
    CHECK(cudaMalloc(&out, queries.size() * sizeof *out));
    CHECK(cudaMemcpy(in, queries.data(), queries.size() * sizeof *in, cudaMemcpyHostToDevice));
    sample<F><<<1, queries.size()>>>(texture, in, out);
    CHECK(cudaMemcpy(results.data(), out, queries.size() * sizeof *out, cudaMemcpyDeviceToHost));
    CHECK(cudaDestroyTextureObject(texture));
    CHECK(cudaFree(in));
    CHECK(cudaFree(out));
    if (type == cudaResourceTypeArray) {
      CHECK(cudaFreeArray(r.res.array.array));
    } else if (type == cudaResourceTypeMipmappedArray) {
      CHECK(cudaFreeMipmappedArray(r.res.mipmap.mipmap));
    } else {
      CHECK(cudaFree(r.res.linear.devPtr));
    }

    if (tolerance) {
      printf("near %s %g", name.c_str(), tolerance);
      for (float4 value : results)
        printf(" %.6g", value.x);
      return void(puts(""));
    }
    // The payload of a NaN may differ.
    if (format.kind == cudaChannelFormatKindFloat)
      for (float4 &value : results)
        for (float *channel : {&value.x, &value.y, &value.z, &value.w})
          *channel = std::isnan(*channel) ? NAN : *channel;
    printDigest(name, results.data(), results.size() * sizeof(float4));
  }
};

static void addressModes() {
  const unsigned layered = cudaArrayLayered, cube = cudaArrayCubemap;
  for (int m = 0; m < 4; ++m)
    for (int linear = 0; linear < 2; ++linear) {
      for (int n = 0; n < 2; ++n) {
        Case("1d", {100, 0, 0}).mode(m, linear, n).run<Tex1D>();
        Case("2d", {7, 12, 0}).mode(m, linear, n).run<Tex2D>();
        Case("3d", {5, 8, 3}).mode(m, linear, n).run<Tex3D>();
        Case("1d-layered", {9, 0, 3}, layered).mode(m, linear, n).run<Layered1D>();
        Case("2d-layered", {6, 5, 3}, layered).mode(m, linear, n).run<Layered2D>();
        Case pitched("pitched", {13, 4, 0});
        pitched.type = cudaResourceTypePitch2D;
        pitched.mode(m, linear, n).run<Tex2D>();
      }
      Case("cubemap", {4, 4, 6}, cube).mode(m, linear, m & 1).run<Cube>();
      Case("cubemap-layered", {5, 5, 18}, cube | layered).mode(m, linear, 1).run<CubeLayered>();
      Case seamless("seamless", {size_t(m + 1), size_t(m + 1), 12}, cube | layered);
      seamless.how.seamlessCubemap = 1;
      seamless.mode(m, linear, 1).run<CubeLayered>();
      Case("gather", {6, 7, 0}, cudaArrayTextureGather).mode(m, linear, m & 1).of(linear ? Float : U8, 4 >> m % 3, !linear).run<Gather>();
    }
  for (size_t size : {4097, 8192, 8193, 16384, 16385, 32769, 65536, 100000}) {
    std::string suffix = std::to_string(size);
    Case("1d-" + suffix, {size, 0, 0}).mode(0, 1, 1).run<Tex1D>();
    Case("wide-" + suffix, {size - 1, 3, 0}).mode(1, 1, 1).of(U8, 1, true).run<Tex2D>();
    if (size <= 65536)
      Case("tall-" + suffix, {3, size - 1, 0}).mode(0, 1, 1).of(U8, 1, true).run<Tex2D>();
  }
  for (size_t size : {1000, 2047, 2049, 5000, 16383})
    Case("deep-" + std::to_string(size), {3, 3, size}).mode(2, 1, 1).of(U8, 1, true).run<Tex3D>();
}

static void formats() {
  for (Format format : {Float, Half, U8, S8, U16, S16, U32})
    for (int fractions = 0; fractions < 2; ++fractions) {
      for (int channels : {1, 2, 4}) {
        Case linear("linear-memory", {50, 0, 0});
        linear.type = cudaResourceTypeLinear;
        linear.of(format, channels, fractions).run<Fetch>();
        for (int filter = 0; filter < 2; ++filter)
          Case("2d", {9, 6, 0}).mode(2, filter, 1).of(format, channels, fractions).run<Tex2D>();
      }
      Case("3d", {4, 5, 6}).mode(1, 1, 0).of(format, 1, fractions).run<Tex3D>();
    }
  for (Format format : {U8, S8, S16})
    Case("narrowed", {9, 6, 0}).mode(0, 0, 1).of(format, 2, false).run<Bytes2D>();
  for (Format format : {Float, Half})
    for (int linear = 0; linear < 2; ++linear) {
      Case wild("wild", {16, 16, 0});
      wild.texels = Wild;
      wild.mode(0, linear, 1).of(format, 4, false).run<Tex2D>();
    }
  for (int linear = 0; linear < 2; ++linear) {
    Case srgb("srgb", {16, 16, 0});
    srgb.how.sRGB = 1, srgb.tolerance = 0.004;
    srgb.mode(0, linear, 1).of(U8, 4, true).run<Tex2D>();
  }
}

template <Function Lod, Function Grad>
static void mipmaps(const std::string &name, cudaExtent extent, unsigned flags) {
  for (int m = 0; m < 4; ++m)
    Case("lod-" + name, extent, flags).mode(m, m & 1, 1).mipmapped(4, m / 2).run<Lod>();
  Case grad("grad-" + name, extent, flags);
  grad.texels = LevelNumbers, grad.tolerance = 0.008, grad.hasOddCoordinates = false;
  grad.how.mipmapLevelBias = 0.5;
  grad.mode(0, 0, 1).mipmapped(5, 1).template run<Grad>();
}

static void mipmaps() {
  const unsigned layered = cudaArrayLayered, cube = cudaArrayCubemap;
  mipmaps<Lod1D, Grad1D>("1d", {37, 0, 0}, 0);
  mipmaps<Lod2D, Grad2D>("2d", {37, 12, 0}, 0);
  mipmaps<Lod3D, Grad3D>("3d", {16, 9, 20}, 0);
  mipmaps<LodLayered1D, GradLayered1D>("1d-layered", {32, 0, 3}, layered);
  mipmaps<LodLayered2D, GradLayered2D>("2d-layered", {20, 32, 2}, layered);
  mipmaps<LodCube, GradCube>("cubemap", {64, 64, 6}, cube);
  mipmaps<LodCubeLayered, GradCubeLayered>("cubemap-layered", {48, 48, 12}, cube | layered);
  for (int linear = 0; linear < 2; ++linear) {
    Case clamped("clamped", {32, 32, 0});
    clamped.mode(0, 1, 1).of(U8, 1, true).mipmapped(6, linear);
    clamped.how.mipmapLevelBias = -0.7f;
    clamped.how.minMipmapLevelClamp = 1.3f, clamped.how.maxMipmapLevelClamp = 3.6f;
    clamped.run<Lod2D>();
    clamped.name += "-no-level";
    clamped.run<Tex2D>();
    Case("lod-unnormalized", {16, 16, 0}).mode(0, 1, 0).mipmapped(4, linear).run<Lod2D>();
  }
}

// Functions on arrays of another shape than theirs.
static void mismatches() {
  const unsigned layered = cudaArrayLayered;
  const Case shapes[] = {{"1d", {8, 0, 0}}, {"2d", {8, 8, 0}}, {"3d", {8, 8, 3}},
                         {"1d-layered", {8, 0, 3}, layered}, {"2d-layered", {8, 8, 3}, layered},
                         {"cubemap", {8, 8, 6}, cudaArrayCubemap}};
  for (Case shape : shapes) {
    std::string name = "-on-" + shape.name;
    shape.name = "tex1D" + name, shape.run<Tex1D>();
    shape.name = "tex2D" + name, shape.run<Tex2D>();
    shape.name = "tex3D" + name, shape.run<Tex3D>();
    shape.name = "tex1DLayered" + name, shape.run<Layered1D>();
    shape.name = "tex2DLayered" + name, shape.run<Layered2D>();
    if (!shape.flags)
      shape.name = "tex1Dfetch" + name, shape.run<Fetch>();
  }
}

// Each thread reads one place, and then some write, each at a place of its own.
template <class Value>
__global__ void touch(cudaSurfaceObject_t s, int shape, int planes, bool writes, bool clamps, Value *values) {
  int i = threadIdx.x, x = (i % 8 - 1) * int(sizeof(Value)), y = i / 8 % 5 - 1, z = i / 40 * 3 - 1;
  cudaSurfaceBoundaryMode mode = clamps ? cudaBoundaryModeClamp : cudaBoundaryModeZero;
  if (shape == 0 || shape == 3)
    z = y, y = 0;
  if (writes && (shape == 0 ? i >= 8 : (shape == 1 || shape == 3) && i >= 40))
    return;
  // CUDA does not check a face.
  if (shape >= 5)
    z = i / 40 * (planes - 1) / 3;
  Value &v = values[i];
  switch (shape) {
  case 0: return writes ? surf1Dwrite(v, s, x, mode) : surf1Dread(&v, s, x, mode);
  case 1: return writes ? surf2Dwrite(v, s, x, y, mode) : void(v = surf2Dread<Value>(s, x, y, mode));
  case 2: return writes ? surf3Dwrite(v, s, x, y, z, mode) : surf3Dread(&v, s, x, y, z, mode);
  case 3: return writes ? surf1DLayeredwrite(v, s, x, z, mode) : surf1DLayeredread(&v, s, x, z, mode);
  case 4: return writes ? surf2DLayeredwrite(v, s, x, y, z, mode) : surf2DLayeredread(&v, s, x, y, z, mode);
  case 5: return writes ? surfCubemapwrite(v, s, x, y, z, mode) : surfCubemapread(&v, s, x, y, z, mode);
  case 6: return writes ? surfCubemapLayeredwrite(v, s, x, y, z, mode) : surfCubemapLayeredread(&v, s, x, y, z, mode);
  }
}

template <class Value> static void surfaces(const char *type, Format format, int channels) {
  const unsigned layered = cudaArrayLayered, cube = cudaArrayCubemap;
  const Case shapes[] = {{"1d", {5, 0, 0}}, {"2d", {5, 3, 0}}, {"3d", {5, 3, 6}},
                         {"1d-layered", {5, 0, 3}, layered}, {"2d-layered", {5, 3, 6}, layered},
                         {"cubemap", {3, 3, 6}, cube}, {"cubemap-layered", {3, 3, 12}, cube | layered}};
  for (int shape = 0; shape < 7; ++shape) {
    Case c = shapes[shape];
    c.flags |= cudaArraySurfaceLoadStore;
    c.name = "surface-" + c.name + "-" + type;
    seed(c.of(format, channels, false).name);
    cudaResourceDesc r = c.resource();
    cudaSurfaceObject_t s;
    CHECK(cudaCreateSurfaceObject(&s, &r));
    Value *values;
    std::vector<unsigned char> bytes(4 * 160 * sizeof(Value));
    std::generate(bytes.begin(), bytes.end(), next);
    CHECK(cudaMalloc(&values, bytes.size()));
    CHECK(cudaMemcpy(values, bytes.data(), bytes.size(), cudaMemcpyHostToDevice));
    for (int step = 0; step < 4; ++step)
      touch<<<1, 160>>>(s, shape, c.extent.depth, step == 2, step == 1, values + 160 * step);
    CHECK(cudaMemcpy(bytes.data(), values, bytes.size(), cudaMemcpyDeviceToHost));
    printDigest(c.name, bytes.data(), bytes.size());
    CHECK(cudaDestroySurfaceObject(s));
  }
}

int main(int count, char **) {
  printsAll = count > 1;
  addressModes();
  formats();
  mipmaps();
  mismatches();
  surfaces<unsigned char>("byte", U8, 1);
  surfaces<uint2>("uint2", U32, 1);
  surfaces<float4>("float4", Float, 4);
}
