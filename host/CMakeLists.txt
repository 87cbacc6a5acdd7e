beetledeck_target(host MOC PRECOMPILED core LINKS storage games_arena net)
