find_package(GTest QUIET)
if(NOT GTest_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hipify-unit-tests ${sources})
target_link_libraries(hipify-unit-tests PRIVATE hipifyReport hipifySyntax GTest::gtest_main)
set_property(GLOBAL APPEND PROPERTY HIPIFY_TEST_PROGRAMS hipify-unit-tests)
