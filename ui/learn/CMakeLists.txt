skylog_library()
