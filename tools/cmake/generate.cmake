# Runs GENERATOR on DATA_DIR, unless STAMP shows that the very same program has done so. A generator
# is linked again whenever a library under it changes, and mostly comes out the same.

file(SHA256 "${GENERATOR}" hash)
if(EXISTS "${STAMP}")
  file(READ "${STAMP}" last_hash)
endif()
if(NOT hash STREQUAL last_hash)
  file(REMOVE "${STAMP}")
  execute_process(COMMAND "${GENERATOR}" "${DATA_DIR}" COMMAND_ERROR_IS_FATAL ANY)
endif()
file(WRITE "${STAMP}" "${hash}")
