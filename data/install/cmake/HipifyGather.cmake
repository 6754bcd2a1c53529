# A script for hipify_sources(). It makes WORK/cuda a copy of those files below
# ROOT that WORK/files lists, so that hipify copies no data and no build tree.

cmake_minimum_required(VERSION 3.21)
file(READ "${WORK}/files" names)

file(GLOB_RECURSE stale RELATIVE "${WORK}/cuda" "${WORK}/cuda/*")
list(REMOVE_ITEM stale ${names} "")
foreach(name IN LISTS stale)
  file(REMOVE "${WORK}/cuda/${name}" "${WORK}/hip/${name}")
endforeach()

foreach(name IN LISTS names)
  cmake_path(GET name PARENT_PATH folder)
  file(MAKE_DIRECTORY "${WORK}/cuda/${folder}")
  file(COPY_FILE "${ROOT}/${name}" "${WORK}/cuda/${name}" ONLY_IF_DIFFERENT)
endforeach()
