add_executable(hipify-ptx-rows UnusedRows.cpp)
target_link_libraries(hipify-ptx-rows PRIVATE hipifyPtx)

add_executable(hipify-ptx-fuzz Fuzz.cpp)
target_link_libraries(hipify-ptx-fuzz PRIVATE hipifyPtx)
if(HIPIFY_SANITIZERS MATCHES "fuzzer")
  target_compile_definitions(hipify-ptx-fuzz PRIVATE HIPIFY_WITH_LIBFUZZER)
  target_link_options(hipify-ptx-fuzz PRIVATE -fsanitize=fuzzer)
endif()

set_property(GLOBAL APPEND PROPERTY HIPIFY_TEST_PROGRAMS hipify-ptx-rows hipify-ptx-fuzz)
