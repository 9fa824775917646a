# `zombs-server` describes the settings too. They use SDL's constants, but not its library.
set(declared_settings settings/bindings.cpp settings/setting_fields.cpp)
zombs_library(zombs_settings SOURCES ${declared_settings} PUBLIC zombs_levels)
target_include_directories(zombs_settings SYSTEM PRIVATE
  $<TARGET_PROPERTY:PkgConfig::sdl2,INTERFACE_INCLUDE_DIRECTORIES>)
zombs_optimise_lightly(zombs_settings)

zombs_library(zombs_render SOURCES *.cpp */*.cpp */*/*.cpp EXCEPT ${declared_settings}
  PUBLIC zombs_settings zombs_app zombs_audio PkgConfig::sdl2
  PRIVATE zombs_sound_files spdlog::spdlog PkgConfig::glew PkgConfig::imgui PkgConfig::stb)

# The fonts are the system's. A copy in the data folder lets the program find them anywhere.
foreach(font DejaVuSans DejaVuSans-Bold DejaVuSerif)
  find_file(ZOMBS_FONT_${font} ${font}.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts dejavu-serif-fonts TTF)
  configure_file(${ZOMBS_FONT_${font}} ${ZOMBS_DATA_DIR}/fonts/${font}.ttf COPYONLY)
endforeach()
