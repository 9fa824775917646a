zombs_peer(boost HEADER boost/graph/astar_search.hpp)
zombs_peer(detour HEADER recastnavigation/DetourCrowd.h LIBRARIES DetourCrowd Detour Recast)
zombs_peer(libtcod HEADER libtcod/path.h LIBRARIES tcod)
