beetledeck_target(client MOC PRECOMPILED core LINKS storage net)
