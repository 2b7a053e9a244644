golemist_library(LIBRARIES utf8proc)
