skylog_library(
    SOURCES
        chip_row.cpp
        chooser.cpp
        flat_controls.cpp
        flat_style.cpp
        focus_ring.cpp
        folding_row.cpp
        notice_bar.cpp
        plot_view.cpp
        prompts.cpp
        retranslate.cpp
        session.cpp
        settings.cpp
        stepper.cpp
        theme.cpp
        widgets.cpp
    USES Qt6::Widgets skylog_campaign skylog_content skylog_journal skylog_language skylog_ui_reports)
