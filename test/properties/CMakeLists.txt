add_library(hipify-fault-injector MODULE FaultInjector.cpp)
set_target_properties(hipify-fault-injector PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_NAME faults PREFIX "")
set_property(GLOBAL APPEND PROPERTY HIPIFY_TEST_PROGRAMS hipify-fault-injector)
