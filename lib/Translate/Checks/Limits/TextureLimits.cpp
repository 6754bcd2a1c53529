//===- TextureLimits.cpp - What textures in software cannot do ------------===//

#include "Checks/Limits/Values.h"
#include "Rules.h"
#include "hipify/Findings/limits.h"
#include "hipify/Mapping/Limits.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

/// These give or take an array that the runtime owns.
static constexpr StringRef SharesImage[] = {
    "cudaGraphicsGLRegisterImage", "cuGraphicsGLRegisterImage",
    "cudaExternalMemoryGetMappedMipmappedArray",
    "cuExternalMemoryGetMappedMipmappedArray"};

/// These make an image in software reach ROCm's runtime.
static constexpr StringRef BypassesSupport[] = {
    "cuModuleGetTexRef", "cub::TexObjInputIterator",
    "cudaMemcpyOperandTypeArray", "CU_MEMCPY_OPERAND_TYPE_ARRAY"};

/// Vulkan's samplers, for one, have a `maxAnisotropy` too.
static bool isTextureDesc(const ValueType &Object) {
  return Object.isAlways([](const Type &T) {
    return T.Name == "cudaTextureDesc" || T.Name == "CUDA_TEXTURE_DESC";
  });
}

static void reportSharedImages(const RuleContext &In, Changes &Out) {
  for (StringRef Name : SharesImage)
    for (const Token *Use : In.cudaUses(Name))
      if (std::string Gpus = gpusWhere(
              In.Opts.Gpus,
              [](const GpuFamily &Gpu) { return !Gpu.HasTextureUnit; });
          !Gpus.empty())
        Out.report(finding::SharedImage, Use->text(),
                   "'" + Name +
                       "' needs a texture unit, and there is none on " + Gpus,
                   Name);
}

void reportTextureLimits(const RuleContext &In, Changes &Out) {
  if (In.Names.empty())
    return;
  reportSharedImages(In, Out);
  for (StringRef Name : BypassesSupport)
    for (const Token *Use : In.cudaUses(Name).take_front())
      Out.report(finding::TextureFeature, Use->text(),
                 "'" + Name + "' works only on ROCm's own textures and arrays",
                 Name);
  for (const KnownName &Name : In.Names) {
    StringRef Cuda = Name.Row.Cuda;
    if ((Cuda.starts_with("cudaResViewFormat") &&
         Cuda.contains("BlockCompressed")) ||
        (Cuda.starts_with("CU_RES_VIEW_FORMAT") && Cuda.contains("_BC")))
      for (const Token *Use : Name.Uses)
        if (!Use[-1].is("case"))
          Out.report(
              finding::TextureFeature, Use->text(),
              "a texture cannot have a block-compressed view on any AMD GPU",
              Cuda);
  }
  for (const Token *Use : In.File.uses("maxAnisotropy"))
    if (isMemberAccess(Use) && Use[1].is(tok::equal) &&
        isTextureDesc(In.Resolver.typeOfOperand(Use - 2)) &&
        constantValue(In.Resolver, expressionFrom(Use + 2)).value_or(0) > 1)
      Out.report(
          finding::TextureFeature, Use->text(),
          "'maxAnisotropy' is ignored, so tex2DGrad and its kin choose a "
          "coarser mip level than in CUDA",
          "maxAnisotropy");
}

} // namespace hipify
