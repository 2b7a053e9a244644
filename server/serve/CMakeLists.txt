golemist_library(
  USES common/base common/content common/discovery common/json common/net server/accounts
       server/api server/api/account server/api/arena server/api/chat server/api/expedition
       server/api/moderation server/api/tournament server/api/workshop server/arena
       server/arena/expeditions server/arena/tournaments server/chat server/clock server/log
       server/monitor server/router server/session server/settings server/store server/web
  LIBRARIES sodium uv)
