# The drop-in names, the install tree and the packages. The binary and the CMake
# package find their parts by relative paths, so `bin`, `lib` and `libexec` are
# the same on every distribution.

set(drop_in_folder ${PROJECT_BINARY_DIR}/libexec/hipify)
file(MAKE_DIRECTORY ${drop_in_folder})
foreach(name hipify-perl hipconvertinplace-perl.sh hipexamine-perl.sh
             hipify-clang hipconvertinplace.sh hipexamine.sh)
  file(CREATE_LINK ../../bin/hipify ${drop_in_folder}/${name} SYMBOLIC)
endforeach()

set(data ${PROJECT_SOURCE_DIR}/data)
install(TARGETS hipify DESTINATION bin)
install(DIRECTORY ${drop_in_folder} DESTINATION libexec)
install(DIRECTORY ${data}/install/cmake/ DESTINATION lib/cmake/hipify)
install(DIRECTORY ${data}/support DESTINATION share/hipify)
install(FILES ${data}/install/report.schema.json DESTINATION share/hipify)
install(FILES ${data}/install/hipify.1 DESTINATION share/man/man1)
install(FILES ${data}/install/hipify.bash RENAME hipify
        DESTINATION share/bash-completion/completions)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/hipify)

# Clang's own headers, without those of other languages, tools and processors.
set(unused opencl-c ISO_Fortran __clang_cuda_texture module\\.modulemap
    "(fuzzer|orc|profile|sanitizer|xray|zos_wrappers)$"
    andes_ hexagon_ hvx_ lasx lsx msa riscv_ s390 sifive_ vecintrin velintrin wasm_)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND unused arm altivec ppc_wrappers)
endif()
list(JOIN unused "|" unused)
file(REAL_PATH ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include clang_headers)
install(DIRECTORY ${clang_headers}/ DESTINATION lib/hipify/clang/include
        REGEX "/include/(${unused})[^/]*$" EXCLUDE)

# Those headers and the libraries in the binary come with LLVM's licence.
find_file(HIPIFY_LLVM_LICENSE NAMES LICENSE.TXT copyright NO_DEFAULT_PATH
          PATHS ${LLVM_INSTALL_PREFIX} /usr/share/doc/libclang-common-${LLVM_VERSION_MAJOR}-dev
          DOC "LLVM's licence, which is installed with hipify")
if(HIPIFY_LLVM_LICENSE)
  file(REAL_PATH ${HIPIFY_LLVM_LICENSE} license)
  install(FILES ${license} RENAME LLVM-LICENSE DESTINATION share/doc/hipify)
endif()

set(CPACK_GENERATOR TGZ)
find_program(HIPIFY_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(HIPIFY_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME hipify-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The hipify maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "It ports single files or whole projects, and reports the work that is left.
It needs no CUDA, ROCm or LLVM. It is not AMD's HIPIFY.")
include(CPack)
