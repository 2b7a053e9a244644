golemist_library(
  USES common/base server/accounts server/api server/api/account server/arena/rooms
       server/chat server/clock server/log server/session)
