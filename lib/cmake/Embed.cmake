# cmake -DROOT=<folder> -DFILES=<relative paths> -DOUTPUT=<file> -P Embed.cmake
# Writes one initializer of hipify::DataFile for each file.

file(WRITE ${OUTPUT} "")
foreach(path IN LISTS FILES)
  file(READ ${ROOT}/${path} text)
  file(APPEND ${OUTPUT} "{\"${path}\", literal(R\"embedded(${text})embedded\")},\n")
endforeach()
