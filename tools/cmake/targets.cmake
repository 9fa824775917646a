# How a folder becomes a target, and how files reach the data folder beside the program.

set(ZOMBS_DATA_DIR ${PROJECT_BINARY_DIR}/share/zombs)

add_library(zombs_options INTERFACE)
target_include_directories(zombs_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(zombs_options INTERFACE
  ${zombs_warnings}
  -ffp-contract=off # A fused multiply-add rounds differently: replays would diverge.
  -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # On a large unit, collecting its garbage less often saves GCC a sixth of its time for a tenth
  # more memory.
  target_compile_options(zombs_options INTERFACE --param=ggc-min-heapsize=786432)
endif()
if(ZOMBS_SANITIZE)
  target_compile_options(zombs_options INTERFACE
    -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(zombs_options INTERFACE -fsanitize=address,undefined)
endif()
if(ZOMBS_FUZZ)
  target_compile_options(zombs_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

# Everything that `zombs` loads: `zombs_ship` and `zombs_generate` add to it.
add_custom_target(zombs_data)

# zombs_library(NAME SOURCES glob... [EXCEPT file...] [PUBLIC library...] [PRIVATE library...])
# In a unity build each library is at least one unit, and each unit spends many seconds on the same
# headers. So a folder is a library of its own only if some program must link it without the others.
function(zombs_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;EXCEPT;PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${arg_SOURCES})
  list(REMOVE_ITEM sources ${arg_EXCEPT})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC zombs_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# zombs_optimise_lightly(NAME) is for code that no tick and no frame of a game runs. It shortens the
# first build.
function(zombs_optimise_lightly name)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# zombs_ship(NAME FOLDER glob...) copies files, with their relative paths, to FOLDER in the data.
function(zombs_ship name folder)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  foreach(file IN LISTS files)
    set(copy ${ZOMBS_DATA_DIR}/${folder}/${file})
    add_custom_command(OUTPUT ${copy} DEPENDS ${file} COMMENT "Copying ${file}" VERBATIM
      COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${copy})
    list(APPEND copies ${copy})
  endforeach()
  add_custom_target(${name} DEPENDS ${copies})
  add_dependencies(zombs_data ${name})
endfunction()

# zombs_generate(NAME SOURCES glob... LIBRARIES library...) builds the program generate_NAME, and
# the target zombs_NAME, which runs it on the data folder whenever that program has changed.
function(zombs_generate name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_executable(generate_${name} ${sources})
  target_link_libraries(generate_${name} PRIVATE zombs_generator_main ${arg_LIBRARIES})
  add_custom_command(OUTPUT ${name}.stamp DEPENDS generate_${name} VERBATIM
    COMMENT "Generating ${name}"
    COMMAND ${CMAKE_COMMAND} -DGENERATOR=$<TARGET_FILE:generate_${name}> -DDATA_DIR=${ZOMBS_DATA_DIR}
            -DSTAMP=${name}.stamp -P ${PROJECT_SOURCE_DIR}/tools/cmake/generate.cmake)
  if(ZOMBS_GENERATE)
    add_custom_target(zombs_${name} DEPENDS ${name}.stamp)
  else()
    add_custom_target(zombs_${name})
  endif()
  add_dependencies(zombs_data zombs_${name})
endfunction()

# zombs_tests(NAME SOURCES glob... LIBRARIES library...) builds the doctest program test_NAME.
# Tests find the data folder at ZOMBS_DATA_DIR and the checkout at ZOMBS_SOURCE_DIR.
function(zombs_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE zombs_test_support ${arg_LIBRARIES})
  target_compile_options(test_${name} PRIVATE -O0) # The work is in the libraries.
  add_test(NAME ${name} COMMAND test_${name})
endfunction()
