/* An arena's address as a host hands it out: HOST[:PORT], perhaps with /INVITATION after it; or a
 * link, such as http://HOST:PORT/#room=7&invite=INVITATION. */
#pragma once

#include "common/endpoint/endpoint.h"

enum {
    INVITATION_SIZE = 64 + 1,
    LINK_WORD_SIZE = 16 + 1,
    LINK_PATH_SIZE = 200 + 1,
};

/* Where in the arena a link leads. What it does not name is 0, or empty. */
struct link_place {
    char page[LINK_WORD_SIZE];
    char room_code[LINK_WORD_SIZE];
    char party_code[LINK_WORD_SIZE];
    char name[LINK_WORD_SIZE], login_code[LINK_WORD_SIZE]; /* of whom to come as */
    int64_t room, watch, replay, turn, tournament;
};

struct invited_address {
    char address[NET_ENDPOINT_TEXT_SIZE]; /* HOST:PORT, in the spelling that keys are pinned to */
    char path[LINK_PATH_SIZE];        /* of a link, without a slash at the end: "" or "/arena" */
    char invitation[INVITATION_SIZE]; /* empty if there is none */
    struct link_place place;
};

/* Also reads the whole join command, with its quotes, as people paste it. */
MUST_USE bool invited_address_parse(const char *text, struct invited_address *parsed,
                                    struct problem *problem);
