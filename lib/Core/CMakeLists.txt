# data/install is copied by `cmake --install`. The binary carries the rest.
set(data ${PROJECT_SOURCE_DIR}/data)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${data} ${data}/*)
list(FILTER files EXCLUDE REGEX "^install/|(^|/)\\.")
list(TRANSFORM files PREPEND ${data}/ OUTPUT_VARIABLE paths)

set(script ${PROJECT_SOURCE_DIR}/lib/cmake/Embed.cmake)
add_custom_command(OUTPUT DataFiles.inc
  COMMAND ${CMAKE_COMMAND} -DROOT=${data} "-DFILES=${files}" -DOUTPUT=DataFiles.inc -P ${script}
  DEPENDS ${paths} ${script}
  COMMENT "Embedding data/"
  VERBATIM)

add_hipify_library(Core SOURCES DataFiles.inc)
target_include_directories(hipifyCore SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(Version.cpp PROPERTIES
  COMPILE_DEFINITIONS HIPIFY_VERSION="${PROJECT_VERSION}")

include(${PROJECT_SOURCE_DIR}/lib/cmake/Findings.cmake)
hipify_write_finding_headers(${PROJECT_BINARY_DIR}/include)
target_include_directories(hipifyCore PUBLIC ${PROJECT_BINARY_DIR}/include)
