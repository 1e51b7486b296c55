skylog_library(SOURCES lapses.cpp room_order.cpp USES skylog_rules PRIVATE_USES skylog_record)
