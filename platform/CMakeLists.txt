beetledeck_target(platform MOC PRECOMPILED core LINKS Qt6::Core Qt6::DBus)
