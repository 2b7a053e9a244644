golemist_library(
  USES client/link client/platform/native client/transfer common/base common/cli common/codec
       common/expedition common/json
  LIBRARIES sodium)
golemist_embed(client_shell embedded_shell_scripts client/shell/scripts *.*)
