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
                xlsxwriter)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
# Debian ships libjwt on GnuTLS (faster) and on OpenSSL; either will do.
pkg_search_module(libjwt REQUIRED IMPORTED_TARGET libjwt-gnutls libjwt)
find_file(CHART_JS chart.js/chart.min.js PATHS /usr/share/javascript NO_DEFAULT_PATH REQUIRED)
cmake_path(GET CHART_JS PARENT_PATH chart_js_folder)
cmake_path(GET chart_js_folder PARENT_PATH javascript_folder)
if(BUILD_TESTING)
  pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
  enable_testing()
endif()

include(cmake/modules.cmake)

# The layers. A module may call only what it USES, directly or through those.
add_module(common common USES PkgConfig::jansson PkgConfig::gnutls PkgConfig::zlib Threads::Threads m
           HIDES PkgConfig::libcurl PkgConfig::yaml-0.1 PkgConfig::libpcre2-8 PkgConfig::uuid
                 PkgConfig::xlsxwriter)
add_module(pricing pricing USES common)
add_module(catalog "broker/catalog;broker/catalog/imports" USES pricing
           EMBEDS deploy/catalog/*.yaml broker/catalog/schemas/*.yaml)
add_module(order broker/order USES catalog)
add_module(gardener broker/gardener USES order EMBEDS broker/gardener/templates/*.yaml)
add_module(cluster broker/cluster USES order EMBEDS broker/cluster/manifests/*.yaml)
add_module(placement broker/placement USES order)
add_module(kube broker/kube USES common)
add_module(store broker/store USES common HIDES PkgConfig::libpq EMBEDS migrations/*.sql)
add_module(service broker/service USES gardener cluster placement store kube
           EMBEDS deploy/garden-rbac.yaml)
add_module(worker broker/worker USES service)
add_module(http api/http USES common HIDES PkgConfig::libulfius PkgConfig::libmicrohttpd PkgConfig::libjwt)
add_module(console api/console USES http
           EMBEDS console/index.html console/lib/*.js console/pages/*.js console/styles/*.css
                  console/images/*.svg ${CHART_JS}
           EMBED_ROOTS ${PROJECT_SOURCE_DIR}/console ${javascript_folder})
add_module(api "api;api/keb;api/osb;api/v1" USES console http service EMBEDS openapi.yaml)

if(BUILD_TESTING)
  include(cmake/fuzz.cmake)
  # The baseline of ./dev bench.
  add_executable(bare-ulfius EXCLUDE_FROM_ALL tests/bench/bare_ulfius.c)
  target_link_libraries(bare-ulfius PRIVATE common PkgConfig::libulfius)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(gpu-broker ${cli_sources})
target_link_libraries(gpu-broker PRIVATE api worker)
include(cmake/packaging.cmake)
