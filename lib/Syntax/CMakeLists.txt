add_hipify_library(Syntax USES Core LLVM clangLex clangBasic)
