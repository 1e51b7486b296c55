skylog_library(SOURCES ability_gain.cpp lapses.cpp room_order.cpp USES skylog_rules PRIVATE_USES skylog_record)
