add_hipify_library(BuildFiles USES Core Mapping)
