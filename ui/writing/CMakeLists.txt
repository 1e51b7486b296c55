skylog_library(
    SOURCES
        chronicle_card.cpp
        entries_card.cpp
        invitation.cpp
        manuscript.cpp
        photo_dialog.cpp
        photos_card.cpp
        prose_editor.cpp
        writing_page.cpp
    USES skylog_ui_common)
