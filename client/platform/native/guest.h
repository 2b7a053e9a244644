/* A guest whom OpenSSH has let in: who they are, their seat, and the folder of their logins. */
#pragma once

#include "common/net/address.h"

enum {
    GUEST_SEAT_BITS = 16 /* each limit is at most 2 to this power */
};

struct guest_limits {
    int64_t in_all;
    int64_t per_address;
};

struct guest {
    struct net_address address;
    char *folder; /* guests/HASH_OF_THEIR_KEY in this user's data folder; it may not exist yet */
    int seats;    /* the file whose locks count the guests */
};

/* Learns who it is from what sshd has put in the environment, and takes a seat. The problem is a
 * sentence for the guest. Call guest_leave even if it fails. */
MUST_USE bool guest_arrive(struct guest *guest, struct guest_limits limits,
                           struct problem *problem);

/* Gives up the seat. A key that has no login leaves nothing on the disk. */
void guest_leave(struct guest *guest);
