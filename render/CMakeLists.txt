zombs_library(zombs_render SOURCES *.cpp */*.cpp */*/*.cpp
  PUBLIC zombs_app zombs_audio PkgConfig::sdl2
  PRIVATE zombs_sound_files spdlog::spdlog PkgConfig::glew PkgConfig::imgui PkgConfig::stb)

# The fonts are the system's. A copy in the data folder lets the program find them anywhere.
foreach(font DejaVuSans DejaVuSans-Bold DejaVuSerif)
  find_file(ZOMBS_FONT_${font} ${font}.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts dejavu-serif-fonts TTF)
  configure_file(${ZOMBS_FONT_${font}} ${ZOMBS_DATA_DIR}/fonts/${font}.ttf COPYONLY)
endforeach()
