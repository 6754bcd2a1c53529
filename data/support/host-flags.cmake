# hipify: off
# nvcc gives a host compiler's flags to the host alone, and Clang to the device
# too. In these lists, % stands for any text.
#
# hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.

# Flags that would change device code, or that Clang refuses there. Each gets
# -Xarch_host before it.
set(HIPIFY_HOST_ONLY_FLAGS
  -ffast-math -ffinite-math-only -funsafe-math-optimizations -fassociative-math
  -freciprocal-math -fno-signed-zeros -fapprox-func -fno-honor-% -fcx-% -ffp-%
  -frounding-math -ftrapping-math -fmath-errno -fdenormal-% -fexcess-precision=%
  -mfpmath=% -mrecip% -mcmodel=% -mbranch-protection=% -fcf-protection% -ftrapv
  -fstack-% -fsanitize% -finstrument-% -fprofile-% -ftest-coverage --coverage
  -fno-inline% -fno-builtin% -fno-unroll-loops)

# Flags that are left out, none of which changes what a program does. Clang does
# not know most of them. Its -flto makes objects that only its own linker reads,
# and it warns of other things than GCC, so -Werror would stop the build.
set(HIPIFY_GCC_ONLY_FLAGS
  -flto% -fuse-linker-plugin -f%fat-lto-objects -fno-gnu-unique -fopt-info%
  -ftree-% -fno-tree-% -fipa-% -fno-ipa-% -fgraphite% -floop-% -fvect-cost-model%
  -fvar-tracking% -fno-var-tracking% -fext-numeric-literals -fconcepts%
  -mavx256-split-% -mno-avx256-split-% -Werror)

# hipify_host_flags(<variable> [STRING] <flag>...)
# Sets the variable to what the HIP compiler takes in place of a host compiler's
# flags, which blanks or commas may separate. It is a list, or else one STRING.
function(hipify_host_flags variable)
  cmake_parse_arguments(arg STRING "" "" ${ARGN})
  _hipify_flag_regex(host_only ${HIPIFY_HOST_ONLY_FLAGS} -O0 -O1 -Og -Os -Oz)
  _hipify_flag_regex(gcc_only ${HIPIFY_GCC_ONLY_FLAGS})
  string(REGEX REPLACE "(^|[ ;,])-Ofast" "\\1-O3 -ffast-math" text "${arg_UNPARSED_ARGUMENTS}")
  string(REGEX MATCHALL "-W[lap],[^ \t;]+|([^ \t\n;,\"]|\"[^\"]*\")+" flags "${text}")
  set(result)
  set(previous)
  foreach(flag IN LISTS flags)
    if(flag MATCHES "^(${gcc_only})$")
      continue()
    elseif(flag MATCHES "^(${host_only})$" AND NOT previous MATCHES "^-Xarch_")
      list(APPEND result -Xarch_host)
    endif()
    list(APPEND result "${flag}")
    set(previous "${flag}")
  endforeach()
  if(arg_STRING)
    list(JOIN result " " result)
  endif()
  set(${variable} "${result}" PARENT_SCOPE)
endfunction()

# The same for a string of C++ flags, less any standard that is too old for ROCm.
function(_hipify_cxx_flags_for_hip variable flags)
  string(REGEX REPLACE "-std=(c|gnu)\\+\\+(98|03|0x|11|1y|14)" "" flags "${flags}")
  hipify_host_flags(flags STRING "${flags}")
  set(${variable} "${flags}" PARENT_SCOPE)
endfunction()

function(_hipify_flag_regex variable)
  string(REPLACE "%" "[^ ;>]*" regex "${ARGN}")
  string(REPLACE ";-" "|-" regex "${regex}")
  set(${variable} "${regex}" PARENT_SCOPE)
endfunction()
