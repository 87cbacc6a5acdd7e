beetledeck_target(session MOC PRECOMPILED core LINKS client host)
