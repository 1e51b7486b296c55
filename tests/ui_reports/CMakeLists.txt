skylog_test(SOURCES documents_test.cpp plots_test.cpp USES skylog_language skylog_ui_reports Qt6::Svg)
