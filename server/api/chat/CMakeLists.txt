golemist_library(
  USES common/base common/rules/arena server/api server/api/arena server/arena/expeditions
       server/arena/tournaments server/chat)
