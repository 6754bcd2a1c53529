//===- OpaqueHandles.cpp - Handles that a header declares by itself -------===//
//
// To spare its users a library's header, a header may repeat the definition of
// a handle. In ROCm some handles point to no struct:
//
//   typedef struct cublasContext *cublasHandle_t;
//   typedef void *hipblasHandle_t;
//
//===----------------------------------------------------------------------===//

#include "Rules.h"

namespace hipify {

void rewriteVoidHandles(const RuleContext &In, Changes &Out) {
  for (StringRef Tag : {"cublasContext", "cublasLtContext", "cusolverDnContext",
                        "cusolverSpContext", "cusparseContext"}) {
    // rocBLAS and rocSPARSE have structs of their own.
    if (In.Tables.target().Roc &&
        (Tag == "cublasContext" || Tag == "cusparseContext"))
      continue;
    for (const Token *Use : In.cudaUses(Tag)) {
      const Token *First = Use[-1].is("struct") ? Use - 1 : Use;
      if (First != Use && Use[1].is(tok::semi))
        Out.edit(replace(span(First->text(), Use[1].text()),
                         "/* " + Tag + " is void in ROCm */"));
      else if (!Use[1].is(tok::l_brace) &&
               Out.edit(replace(span(First->text(), Use->text()), "void")))
        Out.count({Tag.str(), "void", "type", In.known(Tag)->Row.Library});
    }
  }
}

} // namespace hipify
