zombs_generate(props SOURCES *.cpp LIBRARIES zombs_modelling)
