zombs_library(zombs_levels SOURCES *.cpp PUBLIC zombs_messages)
zombs_ship(zombs_shipped_levels levels */*.toml)
