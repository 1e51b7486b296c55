skylog_library(
    SOURCES
        box.cpp
        box_dialog.cpp
        doubts.cpp
        pack_files.cpp
        tile.cpp
        tile_editor.cpp
        tile_fields.cpp
        tile_form.cpp
        tile_grid.cpp
        tile_models.cpp
    USES skylog_content Qt6::Widgets
    PRIVATE_USES skylog_exchange skylog_ui_board skylog_ui_common skylog_wording)
