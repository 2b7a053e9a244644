/* The platform of a web page: one WebSocket to the arena that served it, the browser's storage, Web
 * Audio, and files that are uploaded and downloaded. */
#pragma once

#include "client/platform/platform.h"
#include "client/platform/web/bridge.h"
#include "client/sound/synth.h"

/* It lasts as long as the page. */
MUST_USE FOR_PAGE("createPlatform") struct platform *web_create(void);

FOR_PAGE("allocate") void *bridge_allocate(size_t size);
FOR_PAGE("alarm") void web_alarm(struct platform *platform);

/* What becomes of a channel that the page was asked to dial. */
FOR_PAGE("opened") void web_opened(struct channel *channel);
FOR_PAGE("received") void web_received(struct channel *channel, char *message, size_t length);
FOR_PAGE("closed") void web_closed(struct channel *channel);

/* The samples of a sound that the page was asked to play. They last until the next call. */
FOR_PAGE("synthesise")
const struct samples *web_synthesise(struct platform *platform, char *sound,
                                     enum synth_layer layer);
