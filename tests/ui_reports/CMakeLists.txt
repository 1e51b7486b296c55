skylog_test(SOURCES documents_test.cpp plots_test.cpp prose_test.cpp statistics_test.cpp
            USES skylog_language skylog_tracks skylog_ui_reports Qt6::Svg)
