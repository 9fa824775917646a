# Every outside library, as a target. tools/packages.sh names the Debian packages that hold them.
# The least versions are those of Debian 12, since nothing older has been tried.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

find_package(CLI11 2.1 REQUIRED)
find_package(doctest 2.4 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(glm 0.9.9 REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml 1.13 REQUIRED)
find_package(spdlog 1.10 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(ZLIB 1.2 REQUIRED)

pkg_check_modules(alsa REQUIRED IMPORTED_TARGET alsa>=1.2)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet>=1.3.17)
pkg_check_modules(glew REQUIRED IMPORTED_TARGET glew>=2.2)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui>=1.86)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal>=1.19)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2>=2.26)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile>=1.2)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium>=1.0.18)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv>=1.44)
pkg_check_modules(wayland REQUIRED IMPORTED_TARGET wayland-client>=1.21)
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11>=1.8)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd>=1.5)

# For those whose package files have no version, or would turn away a later one that serves.
function(zombs_require_version name version least)
  if(version VERSION_LESS least)
    message(FATAL_ERROR "Zombs needs ${name} ${least} or later, and this is ${version}")
  endif()
endfunction()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  zombs_require_version(GCC ${CMAKE_CXX_COMPILER_VERSION} 12)
endif()
zombs_require_version(meshoptimizer ${meshoptimizer_VERSION} 0.18)
zombs_require_version(utfcpp ${utf8cpp_VERSION} 3.2)

# Clang spells the function's name otherwise than the GCC that built the library.
if(fmt_VERSION VERSION_LESS 10 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(spdlog::spdlog INTERFACE --include=${CMAKE_CURRENT_LIST_DIR}/fmt_9.hpp)
endif()

# Debian's CAF comes with no package file, and that of msgpack insists on Boost.
find_library(CAF_CORE_LIBRARY caf_core REQUIRED)
find_library(CAF_IO_LIBRARY caf_io REQUIRED)
find_path(CAF_INCLUDE_DIR caf/config.hpp REQUIRED)
file(STRINGS ${CAF_INCLUDE_DIR}/caf/config.hpp caf_version REGEX "^#define CAF_VERSION ")
if(NOT caf_version MATCHES " 17[0-9][0-9]$")
  message(FATAL_ERROR "Zombs needs CAF 0.17, since the bus uses calls that 0.18 removed. "
                      "${CAF_INCLUDE_DIR}/caf/config.hpp has: ${caf_version}")
endif()
add_library(caf INTERFACE)
target_include_directories(caf SYSTEM INTERFACE ${CAF_INCLUDE_DIR})
target_link_libraries(caf INTERFACE ${CAF_IO_LIBRARY} ${CAF_CORE_LIBRARY} Threads::Threads)

find_path(MSGPACK_INCLUDE_DIR msgpack.hpp REQUIRED)
add_library(msgpack INTERFACE)
target_include_directories(msgpack SYSTEM INTERFACE ${MSGPACK_INCLUDE_DIR})
target_compile_definitions(msgpack INTERFACE MSGPACK_NO_BOOST)

# Nor has flite one. Each of its voices is a library.
add_library(flite INTERFACE)
foreach(name flite_cmu_us_awb flite_cmu_us_rms flite_cmu_us_slt flite)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  target_link_libraries(flite INTERFACE ${${name}_LIBRARY})
endforeach()
