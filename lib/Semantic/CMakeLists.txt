add_hipify_library(Semantic USES Core Mapping Syntax
  LLVM clangTooling clangFrontend clangDriver clangSerialization clangAST
       clangToolingInclusionsStdlib)

# The binary finds Clang's own headers from its place, in the build tree as in
# an install.
set(resources ${PROJECT_BINARY_DIR}/lib/hipify/clang)
file(MAKE_DIRECTORY ${resources})
file(CREATE_LINK ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include ${resources}/include SYMBOLIC)
