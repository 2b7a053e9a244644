/* An arena's address as a host hands it out: HOST[:PORT], and perhaps /INVITATION after it. */
#pragma once

#include "common/endpoint/endpoint.h"

enum {
    INVITATION_SIZE = 64 + 1
};

struct invited_address {
    char address[NET_ENDPOINT_TEXT_SIZE]; /* HOST:PORT, in the spelling that keys are pinned to */
    char invitation[INVITATION_SIZE];     /* empty if there is none */
};

/* Also reads the whole join command, with its quotes, as people paste it. */
MUST_USE bool invited_address_parse(const char *text, struct invited_address *parsed,
                                    struct problem *problem);
