skylog_library(
    SOURCES battle_delegate.cpp battle_model.cpp campaign_bar.cpp
            campaign_page.cpp campaign_words.cpp dialogs.cpp forms.cpp next_step.cpp next_step_choices.cpp
            skyline.cpp step_card.cpp campaign_editor.cpp story_panel.cpp
    USES skylog_campaign skylog_ui_common
    PRIVATE_USES skylog_wording skylog_ui_board skylog_ui_coach skylog_ui_journal skylog_ui_reports skylog_ui_setup skylog_ui_writing)
