# The benchmarks' peers are modules that the program loads if they are there, so it links to none of
# their libraries, and building it alone compiles none of them.

# zombs_peer(NAME HEADER path [LIBRARIES name...]) builds NAME.cpp into peers/NAME.so beside the
# program, if the header and the libraries are installed. See tools/bench/peers/peer.hpp.
function(zombs_peer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER" "LIBRARIES")
  set(folder ${PROJECT_BINARY_DIR}/peers)

  # The build configures itself again when the header comes or goes.
  set(places ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH})
  list(TRANSFORM places APPEND /include/${arg_HEADER})
  file(GLOB watched CONFIGURE_DEPENDS ${places})

  find_path(includes ${arg_HEADER} NO_CACHE)
  foreach(library IN LISTS arg_LIBRARIES)
    find_library(${library}_file ${library} NO_CACHE)
    list(APPEND libraries ${${library}_file})
  endforeach()
  if("${includes};${libraries}" MATCHES "-NOTFOUND")
    message(STATUS "The benchmarks will go without their peer ${name}: it is not installed")
    file(REMOVE ${folder}/${name}${CMAKE_SHARED_MODULE_SUFFIX})
    return()
  endif()

  add_library(peer_${name} MODULE ${name}.cpp)
  target_include_directories(peer_${name} SYSTEM PRIVATE ${includes})
  target_link_libraries(peer_${name} PRIVATE zombs_options ${libraries})
  set_target_properties(peer_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${folder}
    CXX_VISIBILITY_PRESET hidden) # Or its calls to itself would be slower than ours.
  add_dependencies(zombs_peers peer_${name})
endfunction()

add_custom_target(zombs_peers)
