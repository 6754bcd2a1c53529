add_executable(hipify hipify.cpp)
target_link_libraries(hipify PRIVATE hipifyDriver)
# Relocating Clang and loading libstdc++ would take longer than a translation.
if(NOT HIPIFY_SANITIZERS)
  target_link_options(hipify PRIVATE -no-pie -static-libstdc++ -static-libgcc)
endif()
add_dependencies(hipify hipify-check-tables)
