beetledeck_target(net_wire FOLDER wire)
beetledeck_target(net MOC EXCEPT wire PRECOMPILED core LINKS base net_wire Qt6::Network)
