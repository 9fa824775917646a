zombs_generate(figures SOURCES *.cpp cast/*.cpp LIBRARIES zombs_modelling)
