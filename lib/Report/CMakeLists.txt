add_hipify_library(Report USES Core)
