zombs_library(zombs_generator_main SOURCES main.cpp)

# One folder for each generator, and for each library that generators share.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
