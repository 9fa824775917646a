zombs_generate(characters SOURCES *.cpp */*.cpp LIBRARIES zombs_modelling)
