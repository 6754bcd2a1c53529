# Reads every table as soon as it is linked, so that a bad row fails the build.
# It takes the libraries' objects, since the linker would skip unused tables.
add_executable(hipify-check-tables CheckTables.cpp $<TARGET_OBJECTS:hipifyMapping>
  $<TARGET_OBJECTS:hipifyPtx> $<TARGET_OBJECTS:hipifyBuildFiles>)
target_link_libraries(hipify-check-tables PRIVATE hipifyPtx hipifyBuildFiles)
set_target_properties(hipify-check-tables PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(TARGET hipify-check-tables POST_BUILD COMMAND hipify-check-tables)
