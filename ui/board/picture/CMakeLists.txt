file(GLOB drawings CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/art/*.svg)

skylog_library(
    SOURCES
        art.cpp
        board_colours.cpp
        board_layout.cpp
        board_overlay.cpp
        board_picture.cpp
        effect_layers.cpp
        ground_layer.cpp
        mark_layer.cpp
        move_marker.cpp
        pieces.cpp
        position_layer.cpp
        shapes.cpp
        ship_paths.cpp
        sprite.cpp
        symbols.cpp
    USES skylog_rules Qt6::Gui
    PRIVATE_USES skylog_wording Qt6::Svg
    RESOURCES ${drawings})
