add_hipify_library(Translate USES Core Mapping Syntax Project Ptx)
