find_program(HIPIFY_TABLEGEN llvm-tblgen HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
file(GLOB option_tables CONFIGURE_DEPENDS CommandLine/*.td)
list(TRANSFORM LLVM_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE tablegen_includes)
set(generated)
foreach(table IN LISTS option_tables)
  cmake_path(GET table STEM name)
  add_custom_command(OUTPUT ${name}.inc
    COMMAND ${HIPIFY_TABLEGEN} -gen-opt-parser-defs ${tablegen_includes}
            -I${CMAKE_CURRENT_SOURCE_DIR}/CommandLine ${table} -o ${name}.inc
    DEPENDS ${option_tables}
    VERBATIM)
  list(APPEND generated ${name}.inc)
endforeach()

find_package(Threads REQUIRED)
add_hipify_library(Driver
  USES Core Mapping Syntax Translate Semantic BuildFiles Report
  LLVM LLVMOption clangTooling Threads::Threads
  SOURCES ${generated})
target_include_directories(hipifyDriver SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
