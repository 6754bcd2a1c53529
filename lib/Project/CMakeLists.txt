add_hipify_library(Project USES Core Mapping Syntax)
