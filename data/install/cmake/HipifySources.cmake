# hipify_sources(<target> [<source>...] [ROOT <folder>] [HEADERS <file>...]
#                [INCLUDE_DIRECTORIES <folder>...] [OPTIONS <option>...])
#
# Adds the sources to the target, and has it build translations of all its C, C++
# and CUDA sources below ROOT (default: the project's folder). They are made at
# build time, in the build tree. docs/build-files.md describes the arguments.

# Appends to <result> the sources and headers below <folder>, but not those in
# hidden folders or build trees. A new file makes CMake run again.
function(_hipify_list_sources result folder)
  set(found ${${result}})
  string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${folder}")
  file(GLOB entries CONFIGURE_DEPENDS "${pattern}/[!.]*")
  foreach(entry IN LISTS entries)
    if(NOT IS_DIRECTORY "${entry}")
      if(entry MATCHES "\\.(c|cc|cpp|cxx|cu|h|hh|hpp|hxx|cuh|inc|inl|ipp|tcc|tpp|def)$")
        list(APPEND found "${entry}")
      endif()
    elseif(NOT (IS_SYMLINK "${entry}" OR EXISTS "${entry}/CMakeCache.txt"
                OR entry STREQUAL CMAKE_BINARY_DIR OR entry MATCHES "/CMakeFiles$"))
      _hipify_list_sources(found "${entry}")
    endif()
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Sets <result> to the place of <path> in the target's translated tree, or to
# nothing if it has none.
function(_hipify_translated_path result target path)
  get_property(root TARGET ${target} PROPERTY HIPIFY_ROOT)
  get_property(output TARGET ${target} PROPERTY HIPIFY_OUTPUT_DIRECTORY)
  cmake_path(ABSOLUTE_PATH path NORMALIZE)
  cmake_path(IS_PREFIX root "${path}" is_inside)
  cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${path}" is_built)
  if(is_inside AND (NOT is_built OR CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR))
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${root}")
    set(${result} "${output}/${path}" PARENT_SCOPE)
  else()
    set(${result} "" PARENT_SCOPE)
  endif()
endfunction()

# Puts the translated twin of each include folder before it, for the target and
# for those that use it.
function(_hipify_redirect_includes target)
  foreach(property INCLUDE_DIRECTORIES INTERFACE_INCLUDE_DIRECTORIES)
    get_property(folders TARGET ${target} PROPERTY ${property})
    set(twins)
    foreach(folder IN LISTS folders)
      string(REGEX REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1" folder "${folder}")
      if(IS_ABSOLUTE "${folder}")
        _hipify_translated_path(twin ${target} "${folder}")
        if(twin)
          list(APPEND twins "$<BUILD_INTERFACE:${twin}>")
        endif()
      endif()
    endforeach()
    set_property(TARGET ${target} PROPERTY ${property} ${twins} ${folders})
  endforeach()
endfunction()

# Swaps the target's sources for their translations, and appends the originals
# to <result>.
function(_hipify_swap_sources result target)
  set(originals ${${result}})
  set(swapped)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE path)
    _hipify_translated_path(twin ${target} "${path}")
    if(NOT twin OR NOT EXISTS "${path}" OR NOT path MATCHES "\\.(c|cc|cpp|cxx|cu)$")
      if(source MATCHES "\\.cu(>|$)")
        message(FATAL_ERROR "hipify_sources(${target}) cannot translate ${source}: it is "
                            "generated, in a generator expression, or not below ROOT")
      endif()
      list(APPEND swapped "${source}")
      continue()
    endif()
    foreach(property LANGUAGE COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS HEADER_FILE_ONLY)
      get_property(value SOURCE "${path}" PROPERTY ${property})
      if(property STREQUAL "LANGUAGE" AND (value STREQUAL "CUDA" OR path MATCHES "\\.cu$"))
        set(value HIP)
      endif()
      if(NOT value STREQUAL "")
        set_property(SOURCE "${twin}" PROPERTY ${property} ${value})
      endif()
    endforeach()
    list(APPEND originals "${path}")
    list(APPEND swapped "${twin}")
  endforeach()
  set_property(TARGET ${target} PROPERTY SOURCES ${swapped})
  set(${result} ${originals} PARENT_SCOPE)
endfunction()

function(hipify_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ROOT" "HEADERS;INCLUDE_DIRECTORIES;OPTIONS")
  if(NOT CMAKE_HIP_COMPILER_LOADED)
    message(FATAL_ERROR "hipify_sources(${target}) needs enable_language(HIP) first")
  endif()
  get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
  get_property(is_done TARGET ${target} PROPERTY HIPIFY_ROOT SET)
  if(is_done OR NOT folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    message(FATAL_ERROR "Call hipify_sources(${target}) once, in the folder that adds the target")
  endif()
  if(NOT arg_ROOT)
    set(arg_ROOT "${PROJECT_SOURCE_DIR}")
  endif()
  get_filename_component(root "${arg_ROOT}" ABSOLUTE)
  set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.hipify")
  set_target_properties(${target} PROPERTIES HIPIFY_ROOT "${root}"
                                             HIPIFY_OUTPUT_DIRECTORY "${work}/hip")

  set(originals)
  _hipify_list_sources(originals "${root}")
  foreach(header IN LISTS arg_HEADERS)
    cmake_path(ABSOLUTE_PATH header NORMALIZE)
    list(APPEND originals "${header}")
  endforeach()
  set_property(TARGET ${target} APPEND PROPERTY SOURCES ${arg_UNPARSED_ARGUMENTS})
  _hipify_swap_sources(originals ${target})
  list(REMOVE_DUPLICATES originals)
  set(names)
  foreach(path IN LISTS originals)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${root}")
    list(APPEND names "${path}")
  endforeach()
  list(TRANSFORM names PREPEND "${work}/hip/" OUTPUT_VARIABLE translations)

  # The list is rewritten only when it changes. Translations that do not change
  # keep their time, so only what an edit reaches is compiled again.
  file(GENERATE OUTPUT "${work}/files" CONTENT "${names}")
  add_custom_command(
    OUTPUT "${work}/stamp"
    BYPRODUCTS ${translations}
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DWORK=${work}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/HipifyGather.cmake"
    COMMAND "${CMAKE_COMMAND}" -E chdir "${work}/cuda"
            "${HIPIFY_EXECUTABLE}" . -o ../hip --no-build-files ${arg_OPTIONS}
    COMMAND "${CMAKE_COMMAND}" -E touch "${work}/stamp"
    DEPENDS ${originals} "${work}/files" "${HIPIFY_EXECUTABLE}"
    COMMENT "Translating the CUDA sources of ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE "${work}/stamp")

  target_include_directories(${target} PRIVATE ${arg_INCLUDE_DIRECTORIES})
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _hipify_redirect_includes ${target})")
  # Host compilers need HIP's headers and macro. A property suits either
  # signature of target_link_libraries().
  if(NOT TARGET hip::host)
    find_package(hip REQUIRED HINTS "${CMAKE_HIP_COMPILER_ROCM_ROOT}")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES hip::host)
endfunction()
