beetledeck_target(platform MOC PRECOMPILED core LINKS Qt6::Core $<IF:$<BOOL:${WIN32}>,ws2_32,Qt6::DBus>)
if(MINGW)
    target_link_options(platform INTERFACE LINKER:--undefined=destroyThreadLocalsFirst)
endif()
