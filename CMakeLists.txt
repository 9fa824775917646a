cmake_minimum_required(VERSION 3.25)
project(zombs VERSION 0.1.0 LANGUAGES CXX)

option(ZOMBS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ZOMBS_FUZZ "Build the fuzzer. It needs Clang" OFF)
option(ZOMBS_GENERATE "Run the asset generators. Without their work only the simulation runs" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 96) # Each unit spends many seconds on the same headers.

include(tools/cmake/libraries.cmake)
include(tools/cmake/warnings.cmake)
include(tools/cmake/targets.cmake)
include(tools/cmake/peers.cmake)

add_subdirectory(messages)
add_subdirectory(levels)
add_subdirectory(assets)
add_subdirectory(actors)
add_subdirectory(render)
add_subdirectory(tools)

enable_testing()
add_subdirectory(tests)
