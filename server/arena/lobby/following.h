/* Following a friend: being told of each of their battles that one may watch. */
#pragma once

#include "server/arena/rooms/rooms.h"

/* Call it once, when the arena opens. */
void following_open(struct rooms *rooms);

static inline struct topic followers_topic(int64_t account)
{
    return (struct topic){TOPIC_FOLLOWERS, account};
}

/* Subscribes the session, and tells it of the battle that the friend is in now, if any. */
void following_start(struct rooms *rooms, struct session *session, const struct account *friend);

/* Tells the friend's followers of a battle. Only one that the friend joins late needs the call. */
void following_tell(struct rooms *rooms, const struct account *friend,
                    const struct live_battle *live);
