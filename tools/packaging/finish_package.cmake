# CPack runs this on the installed files, before it packs them. It needs Debian's dpkg-query.

set(prefix ${CPACK_TEMPORARY_DIRECTORY})
if(CPACK_GENERATOR STREQUAL DEB)
  string(APPEND prefix /usr)
endif()
set(docs ${prefix}/share/doc/zombs)

function(run)
  execute_process(COMMAND ${ARGV} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(add_licences_of)
  file(MAKE_DIRECTORY ${docs}/licences)
  foreach(package IN LISTS ARGV)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${docs}/licences/${package})
  endforeach()
endfunction()

# Debian's policy has its own places and forms for these.
function(conform_to_debian)
  file(GLOB fonts ${prefix}/share/zombs/fonts/*)
  foreach(font IN LISTS fonts)
    cmake_path(GET font FILENAME name)
    file(CREATE_LINK ../../fonts/truetype/dejavu/${name} ${font} SYMBOLIC)
  endforeach()
  file(RENAME ${prefix}/share/zsh/site-functions ${prefix}/share/zsh/vendor-completions)
  file(COPY_FILE ${docs}/LICENSE ${docs}/copyright)
  run(date --rfc-email)
  file(WRITE ${docs}/changelog "zombs (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the sources, whose history lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${output}")
  file(GLOB man_pages ${prefix}/share/man/man6/*.6)
  run(gzip -9 --no-name ${docs}/changelog ${man_pages})
endfunction()

# All but the C and C++ runtimes, what has to match the machine's display and sound, and zlib, which
# every system has and whose copy here would also be forced on the display's driver.
function(bundle_libraries)
  file(GLOB programs ${prefix}/bin/*)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|dl|m|pthread|rt|gcc_s|stdc\\+\\+|z)\\.so"
                        "^lib(asound|openal|GL\\.|SDL2|wayland|X)")
  file(MAKE_DIRECTORY ${prefix}/lib/zombs)
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${prefix}/lib/zombs/${name})
    run(dpkg-query --search */${name})
    string(REGEX MATCH "^[^:]+" package ${output})
    add_licences_of(${package})
  endforeach()
  add_licences_of(fonts-dejavu-core)
endfunction()

# These are compiled into the program.
add_licences_of(libcli11-dev libglm-dev libimgui-dev libmsgpack-cxx-dev libutfcpp-dev
                nlohmann-json3-dev)
if(CPACK_GENERATOR STREQUAL DEB)
  conform_to_debian()
else()
  bundle_libraries()
endif()
run(chmod -R u=rwX,go=rX ${prefix}) # Whatever the umask.
