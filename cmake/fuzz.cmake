# The fuzz targets: unit-fuzz replays their corpus, and ./dev fuzz builds `fuzzer` with clang.
add_module(tests/fuzz USES api-http gpu-rules)

add_executable(fuzzer EXCLUDE_FROM_ALL tests/fuzz/targets.c)
target_link_libraries(fuzzer PRIVATE fuzz)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
