golemist_library(
  USES common/base common/endpoint common/json common/net
  LIBRARIES http_parser qrencode sodium)
golemist_embed_page(server_web embedded_page)
