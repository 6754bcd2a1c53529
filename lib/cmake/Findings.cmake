# hipify_write_finding_headers(<folder>)
# Checks the records of each data/findings/NAME.txt, and writes their constants
# to <folder>/hipify/Findings/NAME.h. With a header for each file, a new finding
# rebuilds only the sources that report its neighbours.
function(hipify_write_finding_headers folder)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/findings/*.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(paragraph "[^\n]+(\n +[^\n]+)*\n")
  set(all_names)
  foreach(file IN LISTS files)
    file(READ ${file} text)
    string(REGEX MATCHALL "\n\\[[^]\n]*\\]" heads "\n${text}")
    set(constants "")
    foreach(head IN LISTS heads)
      string(REGEX REPLACE "[][\n]" "" name "${head}")
      if(NOT name MATCHES "^[a-z][a-z0-9-]*$" OR name IN_LIST all_names)
        message(FATAL_ERROR "${file}: [${name}] must be unique, and in lower case with hyphens")
      endif()
      if(NOT text MATCHES
         "\\[${name}\\]\neffort: (none|review|blocked)\ntitle: ${paragraph}cause: ${paragraph}fix: ")
        message(FATAL_ERROR "${file}: [${name}] needs the lines effort (none, review or "
                            "blocked), title, cause and fix, in that order")
      endif()
      list(APPEND all_names ${name})

      set(constant "")
      string(REPLACE "-" ";" words ${name})
      foreach(word IN LISTS words)
        string(SUBSTRING ${word} 0 1 initial)
        string(SUBSTRING ${word} 1 -1 rest)
        string(TOUPPER ${initial} initial)
        string(APPEND constant ${initial}${rest})
      endforeach()
      string(APPEND constants "inline constexpr FindingId ${constant}{\"${name}\"};\n")
    endforeach()

    cmake_path(GET file STEM stem)
    file(CONFIGURE OUTPUT ${folder}/hipify/Findings/${stem}.h CONTENT [[
// Generated from data/findings/${stem}.txt; do not edit.
#pragma once
#include "hipify/Core/Finding.h"
namespace hipify::finding {
${constants}} // namespace hipify::finding
]])
  endforeach()
endfunction()
