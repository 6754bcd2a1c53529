add_executable(hipify hipify.cpp)
target_link_libraries(hipify PRIVATE hipifyCore)
