# A warning stops every build but a release. That is what players build, with whatever compiler they
# have, so there it is kept beside the object, and tools/check_warnings.sh fails on it.
set(zombs_warnings -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wold-style-cast)
if(CMAKE_BUILD_TYPE STREQUAL Release)
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER bash ${CMAKE_CURRENT_LIST_DIR}/keep_warnings.sh)
else()
  list(APPEND zombs_warnings -Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # It takes libstdc++ 12's use of its own deprecated functions for ours.
  list(APPEND zombs_warnings -Wno-deprecated-declarations)
endif()
# Designated initialisers leave defaults out on purpose.
list(APPEND zombs_warnings -Wno-missing-field-initializers)
