skylog_optimise_at(1)
skylog_library(
    SOURCES
        rules_search.cpp
        text_index.cpp
        vocabulary.cpp
        worded_reference.cpp
    USES skylog_teach Qt6::Core
    PRIVATE_USES skylog_journal skylog_language skylog_wording Qt6::Sql)
skylog_embed(everydayWordsJson teach/search/everyday-words.json)
skylog_embed(polishForms teach/search/polish-forms.txt)
