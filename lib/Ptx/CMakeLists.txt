add_hipify_library(Ptx USES Core Mapping Syntax)
