beetledeck_target(base PRECOMPILED core LINKS platform)
