zombs_library(zombs_test_support SOURCES support/*.cpp PUBLIC zombs_messages doctest::doctest)
target_compile_definitions(zombs_test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  ZOMBS_DATA_DIR="${ZOMBS_DATA_DIR}"
  ZOMBS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(zombs_test_support PRIVATE -O0)

zombs_tests(assets SOURCES assets/*/*.cpp actors/io/audio_mixer/*.cpp
  LIBRARIES zombs_assets zombs_audio zombs_modelling PkgConfig::sndfile)
add_dependencies(test_assets zombs_data)

zombs_tests(simulation
  SOURCES messages/*.cpp levels/*/*.cpp actors/bus/*.cpp actors/game/*.cpp
  LIBRARIES zombs_game zombs_assets zombs_editing PkgConfig::sodium PkgConfig::zstd ZLIB::ZLIB)
add_dependencies(test_simulation zombs_rules zombs_shipped_levels)

# The tools' parts, in the test's own process.
zombs_tests(tools
  SOURCES actors/app/*.cpp actors/io/network/*_test.cpp actors/io/saver/*.cpp tools/scenario/*.cpp
  LIBRARIES zombs_tools zombs_render)
add_dependencies(test_tools zombs_rules zombs_shipped_levels)

# The real program, from outside.
zombs_tests(commands SOURCES tools/cli/*.cpp LIBRARIES zombs_assets)
target_compile_definitions(test_commands PRIVATE ZOMBS_PROGRAM="$<TARGET_FILE:zombs>")
add_executable(relay actors/io/network/relay.cpp)
target_link_libraries(relay PRIVATE zombs_options)
target_compile_definitions(test_commands PRIVATE ZOMBS_RELAY="$<TARGET_FILE:relay>")
add_dependencies(test_commands zombs zombs-server relay)

# Every build compiles it, so that it is linted and cannot rot. Only `fuzz` links it.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(zombs_fuzz_targets OBJECT ${fuzz_sources})
target_link_libraries(zombs_fuzz_targets PUBLIC zombs_app zombs_editing spdlog::spdlog)
target_compile_definitions(zombs_fuzz_targets PRIVATE ZOMBS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(ZOMBS_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE zombs_fuzz_targets -fsanitize=fuzzer)
else()
  target_compile_options(zombs_fuzz_targets PRIVATE -O0)
endif()

add_test(NAME scenarios COMMAND zombs-server test --every-type ${CMAKE_CURRENT_SOURCE_DIR}/scenarios)
# Debian's Python, which is the one that has its python3-jsonschema.
find_program(ZOMBS_PYTHON python3 HINTS /usr/bin)
add_test(NAME schemas
  COMMAND ${ZOMBS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/schemas_test.py $<TARGET_FILE:zombs-server>)
add_test(NAME soak COMMAND zombs soak --ticks 1200)
set_tests_properties(scenarios PROPERTIES ENVIRONMENT XDG_STATE_HOME=${CMAKE_CURRENT_BINARY_DIR})

zombs_tests(render SOURCES render/*.cpp render/*/*.cpp tools/viewer/*.cpp
  LIBRARIES zombs_windowed_tools spdlog::spdlog)
add_dependencies(test_render zombs_data)
set_tests_properties(render commands PROPERTIES COST 100) # The longest start first.

add_test(NAME window COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:zombs>)
add_test(NAME editor COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/editor_test.sh $<TARGET_FILE:zombs>)
add_test(NAME wayland COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/wayland_test.sh $<TARGET_FILE:zombs>)
add_test(NAME warnings COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/warnings_test.sh)
set_tests_properties(window editor wayland PROPERTIES TIMEOUT 600)
set_tests_properties(wayland PROPERTIES SKIP_RETURN_CODE 77)

if(ZOMBS_SANITIZE)
  add_library(zombs_outside_leaks OBJECT outside_leaks.cpp)
  target_link_libraries(test_render PRIVATE zombs_outside_leaks)
  target_link_libraries(zombs PRIVATE zombs_outside_leaks)
endif()
