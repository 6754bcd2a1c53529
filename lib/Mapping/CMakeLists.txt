add_hipify_library(Mapping USES Core)
