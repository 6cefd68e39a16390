# add_module(<folder> WITH <subfolders> USES <targets> HIDES <targets> EMBEDS <globs>
#            EMBED_ROOTS <folders>)
#
# Makes a static library, such as gpu-rules of broker/gpu/rules, and from the same folders under
# tests/unit the program unit-gpu-rules. That program, or link-<name> where there are no such tests,
# links the whole module against what it declares alone, so any other call fails to link. Embedded
# files are listed in the table gpu_rules_files (see common/embedded.h), by their bare names or by
# their paths below one of EMBED_ROOTS.
function(add_module folder)
  cmake_parse_arguments(ARG "" "" "WITH;USES;HIDES;EMBEDS;EMBED_ROOTS" ${ARGN})
  string(REGEX REPLACE "^tests/" "" path ${folder})
  string(REGEX REPLACE "^broker/" "" name ${path})
  string(REPLACE "/" "-" name ${name})
  set(sources "")
  set(tests "")
  foreach(part "" ${ARG_WITH})
    cmake_path(SET source_glob NORMALIZE "${folder}/${part}/*.c")
    cmake_path(SET test_glob NORMALIZE "tests/unit/${path}/${part}/*.c")
    file(GLOB found CONFIGURE_DEPENDS ${source_glob})
    list(APPEND sources ${found})
    file(GLOB found CONFIGURE_DEPENDS ${test_glob})
    list(APPEND tests ${found})
  endforeach()

  set(embedded "")
  if(ARG_EMBEDS)
    file(GLOB embedded CONFIGURE_DEPENDS ${ARG_EMBEDS})
  endif()
  string(MAKE_C_IDENTIFIER ${name}_files symbol)
  embed_files(${symbol} "${embedded}" "${ARG_EMBED_ROOTS}" table)

  add_library(${name} STATIC ${sources} ${table})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_HIDES})

  set(whole -Wl,--whole-archive $<TARGET_FILE:${name}> -Wl,--no-whole-archive ${name})
  if(BUILD_TESTING AND tests)
    add_executable(unit-${name} ${tests})
    target_link_libraries(unit-${name} PRIVATE unit-support ${whole})
    add_test(NAME ${name} COMMAND unit-${name})
  elseif(BUILD_TESTING)
    add_executable(link-${name} tests/unit/no_tests.c)
    target_link_libraries(link-${name} PRIVATE ${whole})
  endif()
endfunction()

# Writes a C file that holds the files through the assembler's .incbin, sorted by name.
function(embed_files symbol files roots output_variable)
  set(blobs "")
  set(rows "")
  set(index 0)
  foreach(path IN LISTS files)
    get_filename_component(name "${path}" NAME)
    foreach(root IN LISTS roots)
      cmake_path(IS_PREFIX root "${path}" is_below)
      if(is_below)
        file(RELATIVE_PATH name "${root}" "${path}")
      endif()
    endforeach()
    set(blob ${symbol}_${index})
    string(APPEND blobs
      "__asm__(\".pushsection .rodata\\n${blob}: .incbin \\\"${path}\\\"\\n"
      "${blob}_end: .byte 0\\n.popsection\");\n"
      "extern const char ${blob}[], ${blob}_end[];\n")
    # A compiler cache does not see through .incbin, so the content's hash goes into the source.
    file(SHA256 "${path}" hash)
    string(APPEND blobs "extern const char ${blob}_${hash};\n")
    string(APPEND rows "    {\"${name}\", ${blob}, ${blob}_end},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    math(EXPR index "${index} + 1")
  endforeach()
  set(output "${PROJECT_BINARY_DIR}/embedded/${symbol}.c")
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT
    "#include \"common/embedded.h\"\n${blobs}const struct embedded_file ${symbol}[] = {\n${rows}    {0},\n};\n")
  set(${output_variable} "${output}" PARENT_SCOPE)
endfunction()
