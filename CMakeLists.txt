cmake_minimum_required(VERSION 3.25)
project(gpu-broker VERSION 0.3.0 LANGUAGES C)

option(SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(BUILD_TESTING "Build the unit tests" ON)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

add_compile_definitions(_GNU_SOURCE GPU_BROKER_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Werror -Wshadow -Wformat=2 -Wno-format-nonliteral -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes -fstack-protector-strong)
add_link_options(-Wl,-z,relro,-z,now)
if(SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(package jansson libcurl libpq libulfius libmicrohttpd yaml-0.1 libpcre2-8 gnutls zlib uuid
                xlsxwriter nettle icu-i18n icu-uc libzip expat)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
find_file(CHART_JS chart.js/chart.min.js PATHS /usr/share/javascript NO_DEFAULT_PATH REQUIRED)
cmake_path(GET CHART_JS PARENT_PATH chart_js_folder)
cmake_path(GET chart_js_folder PARENT_PATH javascript_folder)
if(BUILD_TESTING)
  pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
  enable_testing()
  add_library(unit-support OBJECT tests/unit/support.c)
  target_link_libraries(unit-support PUBLIC PkgConfig::check)
  target_compile_definitions(unit-support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()

include(cmake/modules.cmake)

# A module may call only what it USES, directly or through those. These are pure.
add_module(common WITH text formats
           USES PkgConfig::jansson PkgConfig::gnutls PkgConfig::zlib Threads::Threads m
           HIDES PkgConfig::yaml-0.1 PkgConfig::libpcre2-8 PkgConfig::uuid PkgConfig::xlsxwriter
                 PkgConfig::nettle PkgConfig::icu-i18n PkgConfig::icu-uc PkgConfig::libzip
                 PkgConfig::expat csv unistring)
add_module(pricing USES common)
add_module(broker/catalog/rules WITH keb schemas ../../clouds ../../clouds/providers USES pricing
           EMBEDS deploy/catalog/*.yaml broker/catalog/rules/schemas/*.yaml)
include(cmake/clouds.cmake)
add_module(broker/order WITH cluster pools USES catalog-rules)
add_module(broker/gardener USES order
           EMBEDS broker/gardener/templates/*.yaml broker/gardener/providers/*.yaml)
add_module(broker/kube/rules USES common)
add_module(broker/quota/rules USES order)
add_module(broker/metering/rules USES order kube-rules)
add_module(broker/gpu/rules USES metering-rules EMBEDS broker/gpu/rules/manifests/*.yaml)
add_module(broker/bindings/rules USES order)
add_module(broker/grants/rules USES gpu-rules)
add_module(broker/runtime/rules USES kube-rules)
add_module(broker/advice/rules USES order)
add_module(broker/inspect/rules USES metering-rules)

# One outside system each.
add_module(common/net USES common HIDES PkgConfig::libcurl)
add_module(broker/kube USES common-net kube-rules)
add_module(broker/db USES common HIDES PkgConfig::libpq EMBEDS migrations/*.sql)

# The features, from the bottom up.
add_module(broker/catalog USES db catalog-rules)
add_module(broker/core USES catalog kube gardener)
add_module(broker/quota WITH census USES core quota-rules)
add_module(broker/instance USES quota)
add_module(broker/metering USES instance metering-rules)
add_module(broker/gpu USES metering gpu-rules)
add_module(broker/bindings USES instance bindings-rules)
add_module(broker/grants USES gpu grants-rules)
add_module(broker/runtime WITH adoption restore USES grants bindings runtime-rules)
add_module(broker/operation USES runtime)
add_module(broker/billing WITH reading USES metering)
add_module(broker/advice USES runtime billing advice-rules)
add_module(broker/catalog/changes USES runtime billing)
add_module(broker/inspect USES catalog-changes inspect-rules EMBEDS deploy/garden-rbac.yaml)
add_module(broker USES inspect advice operation)

add_module(api/http WITH auth USES common-net
           HIDES PkgConfig::libulfius PkgConfig::libmicrohttpd)
add_module(api/console USES api-http
           EMBEDS console/index.html console/lib/*.js console/pages/*.js console/styles/*.css
                  console/images/*.svg ${CHART_JS}
           EMBED_ROOTS ${PROJECT_SOURCE_DIR}/console ${javascript_folder})
add_module(api WITH keb osb v1 USES api-console broker EMBEDS openapi.yaml)

if(BUILD_TESTING)
  include(cmake/fuzz.cmake)
  # The baseline of ./dev bench.
  add_executable(bare-ulfius EXCLUDE_FROM_ALL tests/bench/bare_ulfius.c)
  target_link_libraries(bare-ulfius PRIVATE common PkgConfig::libulfius)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c cli/shared/*.c)
add_executable(gpu-broker ${cli_sources})
target_link_libraries(gpu-broker PRIVATE api)
include(cmake/packaging.cmake)
