/* The arenas that this computer has been to, and its logins there. */
#include "client/link/logins.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/link/renewal.h"

static const struct field login_fields[] = {
    {FIELD(known_login, name)},
    {FIELD(known_login, token)},
    FIELDS_END,
};

static const struct field arena_fields[] = {
    {FIELD(known_arena, id)},
    {FIELD(known_arena, name), DEFAULT_TEXT("an arena")},
    {FIELD(known_arena, hosts), DEFAULT_TEXT("")},
    {FIELD(known_arena, address), OPTIONAL},
    {FIELD(known_arena, path), OPTIONAL},
    {FIELD(known_arena, key), OPTIONAL},
    {FIELD(known_arena, is_local), KEY("local"), OPTIONAL},
    {LIST(known_arena, logins, login_count), AS_MAP_OF_VALUES(login_fields), OPTIONAL},
    FIELDS_END,
};

static const struct field logins_fields[] = {
    {LIST(logins, arenas, count), AS_MAP_OF_OBJECTS(arena_fields), OPTIONAL},
    FIELDS_END,
};

struct logins logins_load(const struct link *link, struct problem *problem)
{
    struct platform *platform = link_platform(link);
    struct json *root = platform->load(platform, SAVED_LOGINS, problem);
    struct logins logins = {.is_unreadable = root == NULL};
    struct problem cause;
    if (root != NULL && !fields_decode(logins_fields, root, &logins, &logins.memory, &cause)) {
        problem_describe(problem, "In logins.json, %s.", cause.text);
        logins.is_unreadable = true;
    }
    json_free(root);
    return logins;
}

void logins_free(struct logins *logins)
{
    region_free(&logins->memory);
    *logins = (struct logins){0};
}

static const struct known_arena *find_arena(const struct logins *logins, const char *id)
{
    return elements_find(field_elements(logins_fields, logins), id);
}

const struct known_arena *logins_here(const struct logins *logins, const struct link *link)
{
    static const struct known_arena unknown;
    const struct known_arena *arena = find_arena(logins, link_arena(link));
    return arena != NULL ? arena : &unknown;
}

static bool reads_the_same(const char *left, const char *right)
{
    char *folded_left = text_fold(left);
    char *folded_right = text_fold(right);
    bool same = strcmp(folded_left, folded_right) == 0;
    free(folded_left);
    free(folded_right);
    return same;
}

const struct known_login *logins_find(const struct logins *logins, const struct link *link,
                                      const char *name)
{
    const struct known_arena *arena = logins_here(logins, link);
    for (int i = arena->login_count - 1; i >= 0; i--)
        if (name == NULL || reads_the_same(arena->logins[i].name, name))
            return &arena->logins[i];
    return NULL;
}

struct sighting logins_sighting(const struct link *link, bool local)
{
    return (struct sighting){
        .id = link_arena(link),
        .name = link_hello(link)->server,
        .address = link_address(link),
        .path = link_web_path(link),
        .key = link_server_key(link),
        .claimed_key = link_hello(link)->fingerprint,
        .hosts = link_server_names(link),
        .verified = link_server_verified(link),
        .local = local,
    };
}

static bool is_at(const struct known_arena *arena, const char *address)
{
    return arena->address != NULL && strcasecmp(arena->address, address) == 0;
}

static const char *key_pinned_at(const struct logins *logins, const char *address)
{
    const char *key = NULL;
    for (int i = 0; i < logins->count; i++)
        if (is_at(&logins->arenas[i], address) && logins->arenas[i].key != NULL)
            key = logins->arenas[i].key;
    return key;
}

/* Whether an authority says that the new key has the same owner as the pinned one. */
static bool is_renewal(const struct known_arena *arena, const struct sighting *sighting)
{
    struct net_endpoint dialled;
    return renewal_keeps_names(arena->hosts, sighting->hosts) ||
           (sighting->verified && net_endpoint_parse(sighting->address, 0, &dialled, NULL) &&
            renewal_names_include(arena->hosts, dialled.host));
}

enum trust logins_judge(const struct logins *logins, const struct sighting *sighting,
                        const char **old_key)
{
    const struct known_arena *arena = find_arena(logins, sighting->id);
    if (sighting->local)
        return arena != NULL ? TRUST_KNOWN : TRUST_NEW;
    *old_key = arena != NULL ? arena->key : key_pinned_at(logins, sighting->address);
    bool same_key =
        *old_key != NULL && sighting->key != NULL && strcmp(*old_key, sighting->key) == 0;
    if (arena == NULL) {
        bool contradicted = *old_key != NULL && sighting->key != NULL && !same_key;
        return contradicted && !sighting->verified ? TRUST_KEY_CHANGED : TRUST_NEW;
    }
    if (same_key || is_renewal(arena, sighting) ||
        (is_at(arena, sighting->address) &&
         (sighting->verified || *old_key == NULL || sighting->key == NULL)))
        return TRUST_KNOWN;
    return *old_key != NULL && sighting->key != NULL ? TRUST_KEY_CHANGED : TRUST_UNPROVEN;
}

/* The object with this key, moved to the end of its parent. */
static struct json *make_latest(struct json *parent, const char *key)
{
    return json_add(parent, key, json_detach(parent, json_section(parent, key)));
}

static void record_way(struct json *arena, const struct sighting *sighting)
{
    json_set(arena, "address", json_new_string(sighting->address));
    if (sighting->path != NULL && sighting->path[0] != '\0')
        json_set(arena, "path", json_new_string(sighting->path));
    else if (json_get(arena, "path") != NULL)
        json_free(json_detach(arena, json_get(arena, "path")));
}

static void record_arena(struct json *root, const void *with)
{
    const struct sighting *sighting = with;
    struct json *arena = make_latest(json_section(root, "arenas"), sighting->id);
    json_set(arena, "name", json_new_string(sighting->name));
    if (sighting->local)
        json_set(arena, "local", json_new_boolean(true));
    else
        record_way(arena, sighting);
    /* A claim in plain text is as good as a first use, but never replaces a pin. */
    bool believed = sighting->local || json_get(arena, "key") == NULL;
    const char *key = sighting->key == NULL && believed ? sighting->claimed_key : sighting->key;
    if (key != NULL)
        json_set(arena, "key", json_new_string(key));
    if (sighting->key != NULL)
        json_set(arena, "hosts", json_new_string(sighting->hosts));
}

bool logins_remember_arena(const struct link *link, const struct sighting *sighting,
                           struct problem *problem)
{
    /* What cannot be read has not been judged, so its keys must not be written over. */
    struct logins logins = logins_load(link, problem);
    bool is_readable = !logins.is_unreadable;
    logins_free(&logins);
    struct platform *platform = link_platform(link);
    return is_readable && platform->change(platform, SAVED_LOGINS, record_arena, sighting, problem);
}

struct token_change {
    const char *arena, *name, *token;
};

static void record_token(struct json *root, const void *with)
{
    const struct token_change *change = with;
    struct json *logins =
        json_section(json_section(json_section(root, "arenas"), change->arena), "logins");
    const struct json *old = NULL;
    JSON_EACH (login, logins)
        old = reads_the_same(json_key(login), change->name) ? login : old;
    json_free(json_detach(logins, old));
    if (change->token != NULL)
        json_add_string(logins, change->name, change->token);
}

bool logins_set_token(const struct link *link, const char *name, const char *token,
                      struct problem *problem)
{
    struct platform *platform = link_platform(link);
    struct token_change change = {link_arena(link), name, token};
    return platform->change(platform, SAVED_LOGINS, record_token, &change, problem);
}
