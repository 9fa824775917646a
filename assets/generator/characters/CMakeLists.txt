zombs_generate(characters SOURCES *.cpp cast/*.cpp LIBRARIES zombs_modelling)
