# Every outside library, as a target. tools/packages.sh names the Debian packages that hold them.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

find_package(CLI11 REQUIRED)
find_package(doctest REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(ZLIB REQUIRED)

pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(glew REQUIRED IMPORTED_TARGET glew)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Debian's CAF comes with no package file, and that of msgpack insists on Boost.
find_library(CAF_CORE_LIBRARY caf_core REQUIRED)
find_library(CAF_IO_LIBRARY caf_io REQUIRED)
add_library(caf INTERFACE)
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
