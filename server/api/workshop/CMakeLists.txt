golemist_library(
  USES common/base common/codec/expedition common/codec/golemist common/json common/lineup
       common/rules/workshop server/accounts server/api server/api/expedition
       server/arena/battles server/arena/expeditions server/arena/rooms)
