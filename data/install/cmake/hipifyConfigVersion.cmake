# Any release serves for an earlier one of the same major version.

get_filename_component(folder "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
execute_process(COMMAND "${folder}/../../../bin/hipify" --version OUTPUT_VARIABLE text ERROR_QUIET)
string(REGEX MATCH "([0-9]+)\\.[0-9]+\\.[0-9]+" PACKAGE_VERSION "${text}")

if(CMAKE_MATCH_1 EQUAL PACKAGE_FIND_VERSION_MAJOR
   AND NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
