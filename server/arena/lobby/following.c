/* Tells followers of their friends' battles. */
#include "server/arena/lobby/following.h"

#include "server/chat/ignores.h"
#include "server/session/session.h"

struct sighting {
    struct rooms *rooms;
    const struct account *friend;
    const struct live_battle *live;
};

/* Not if they fight in it themselves; and nobody is followed by one whom they ignore. */
static bool is_told(void *context, struct session *session)
{
    const struct sighting *sighting = context;
    const struct account *follower = session_account(session);
    return follower != NULL && follower->battle != sighting->live->id &&
           !ignores_contains(sighting->rooms->services.ignores, sighting->friend->id,
                             follower->id) &&
           rooms_may_reach(sighting->rooms, sighting->friend->id, follower->id) &&
           rooms_may_see_battle(sighting->rooms, sighting->live, follower->id);
}

static struct json *notice_of(const struct sighting *sighting)
{
    struct json *notice = json_new_object();
    json_add_string(notice, "name", sighting->friend->name);
    json_add_integer(notice, "battle", sighting->live->id);
    return notice;
}

void following_tell(struct rooms *rooms, const struct account *friend,
                    const struct live_battle *live)
{
    struct sighting sighting = {rooms, friend, live};
    topics_publish_if(live->battles->services.topics, followers_topic(friend->id),
                      "battle.followed", notice_of(&sighting), is_told, &sighting);
}

static void on_battle_started(void *context, const struct live_battle *live)
{
    for (int player = 0; player < live->match.entrant_count; player++)
        if (live->fighters[player].account != NULL)
            following_tell(context, live->fighters[player].account, live);
}

void following_open(struct rooms *rooms)
{
    battles_observe(rooms->battles,
                    &(struct battle_observer){.context = rooms, .started = on_battle_started});
}

void following_start(struct rooms *rooms, struct session *session, const struct account *friend)
{
    topics_subscribe(rooms->services.topics, followers_topic(friend->id), session);
    struct sighting sighting = {rooms, friend, battles_find(rooms->battles, friend->battle)};
    if (sighting.live != NULL && is_told(&sighting, session))
        session_notify(session, "battle.followed", notice_of(&sighting));
}
