zombs_generate(sounds SOURCES *.cpp LIBRARIES zombs_modelling)
