# Writes the list `clouds` of broker/clouds/cloud.h: one entry for each file in its providers/.
file(GLOB cloud_files CONFIGURE_DEPENDS broker/clouds/providers/*.c)
set(cloud_declarations "")
set(cloud_entries "")
foreach(path IN LISTS cloud_files)
  cmake_path(GET path STEM cloud)
  if(NOT EXISTS ${PROJECT_SOURCE_DIR}/broker/gardener/providers/${cloud}.yaml)
    message(FATAL_ERROR "The cloud ${cloud} also needs broker/gardener/providers/${cloud}.yaml")
  endif()
  string(APPEND cloud_declarations "extern const struct cloud ${cloud}_cloud;\n")
  string(APPEND cloud_entries "&${cloud}_cloud, ")
endforeach()
file(CONFIGURE OUTPUT clouds.c @ONLY CONTENT [[
#include "broker/clouds/cloud.h"
@cloud_declarations@
const struct cloud *const clouds[] = {@cloud_entries@NULL};
]])
target_sources(catalog-rules PRIVATE ${PROJECT_BINARY_DIR}/clouds.c)
