find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_program(HIPIFY_LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR})

set(test_depends)
foreach(tool hipify hipify-sim hipify-tablegen)
  if(TARGET ${tool})
    list(APPEND test_depends ${tool})
  endif()
endforeach()

# A folder with a CMakeLists.txt builds programs that its lit tests run. It
# names them in the global property HIPIFY_TEST_PROGRAMS.
file(GLOB test_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS test_lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
get_property(programs GLOBAL PROPERTY HIPIFY_TEST_PROGRAMS)
add_custom_target(hipify-test-programs ALL)
add_dependencies(hipify-test-programs ${test_depends} ${programs})

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
set(lit ${PROJECT_BINARY_DIR}/bin/hipify-lit)
configure_file(hipify-lit.in ${lit} @ONLY)

add_custom_target(check-hipify
  COMMAND ${lit} -sv --no-progress-bar --show-unsupported ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS hipify-test-programs
  USES_TERMINAL)
add_test(NAME check-hipify COMMAND ${lit} -sv --no-progress-bar ${CMAKE_CURRENT_BINARY_DIR})
