golemist_library(
  USES common/base common/endpoint common/json common/net
  LIBRARIES http_parser openssl qrencode sodium wslay)
golemist_embed_page(server_web embedded_page)
