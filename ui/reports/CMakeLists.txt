skylog_library(
    SOURCES
        bar_plot.cpp
        document_formats.cpp
        documents.cpp
        game_report.cpp
        html_writer.cpp
        journal_plots.cpp
        line_plot.cpp
        markdown_writer.cpp
        pdf_pages.cpp
        pdf_writer.cpp
        plot.cpp
        report.cpp
        summary_text.cpp
    USES skylog_campaign skylog_chronicle skylog_exchange Qt6::Gui
    PRIVATE_USES skylog_language skylog_wording Qt6::Svg
)
