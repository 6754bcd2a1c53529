# Hashing all names would be a fifth of the time that a small file takes.
add_executable(hipify-hash-names tools/HashNames.cpp RowIndex.cpp)
target_link_libraries(hipify-hash-names PRIVATE hipifyCore)
set_target_properties(hipify-hash-names PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT NameSlots.inc
  COMMAND hipify-hash-names > NameSlots.inc
  DEPENDS hipify-hash-names)

add_hipify_library(Mapping USES Core SOURCES NameSlots.inc)
target_include_directories(hipifyMapping SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
