/* The arenas that this computer has been to, and its logins there. */
#include "client/link/logins.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "client/link/renewal.h"
#include "client/link/saved_file.h"
#include "common/base/files.h"
#include "common/base/text.h"
#include "common/net/address.h"

static char *file_path(struct problem *problem)
{
    char *path = user_folder_path(USER_FOLDER_DATA, "logins.json");
    if (path == NULL)
        problem_describe(problem, "There is no home folder to keep logins in: set HOME.");
    return path;
}

static bool change_file(void (*edit)(struct json *root, const void *with), const void *with,
                        struct problem *problem)
{
    char *path = file_path(problem);
    bool saved = path != NULL && saved_file_change(path, edit, with, problem);
    free(path);
    return saved;
}

struct json *logins_load(struct problem *problem)
{
    char *path = file_path(problem);
    struct json *root = path != NULL ? saved_file_read(path, problem) : NULL;
    struct json *arenas =
        root != NULL ? json_detach(root, saved_file_section(root, "arenas")) : NULL;
    json_free(root);
    free(path);
    return arenas;
}

struct sighting logins_sighting(const struct link *link, bool local)
{
    return (struct sighting){
        .id = link_arena(link),
        .name = json_get_string(link_hello(link), "server", link_address(link)),
        .address = link_address(link),
        .key = link_server_key(link),
        .claimed_key = json_get_string(link_hello(link), "fingerprint", NULL),
        .hosts = link_server_names(link),
        .verified = link_server_verified(link),
        .local = local,
    };
}

static bool is_at(const struct json *arena, const char *address)
{
    return strcasecmp(json_get_string(arena, "address", ""), address) == 0;
}

static const char *key_pinned_at(const struct json *arenas, const char *address)
{
    const char *key = NULL;
    JSON_EACH (arena, arenas)
        if (is_at(arena, address))
            key = json_get_string(arena, "key", key);
    return key;
}

/* Whether an authority says that the new key has the same owner as the pinned one. */
static bool is_renewal(const struct json *arena, const struct sighting *sighting)
{
    const char *old_hosts = json_get_string(arena, "hosts", "");
    struct net_endpoint dialled;
    return renewal_keeps_names(old_hosts, sighting->hosts) ||
           (sighting->verified && net_endpoint_parse(sighting->address, 0, &dialled, NULL) &&
            renewal_names_include(old_hosts, dialled.host));
}

enum trust logins_judge(const struct json *arenas, const struct sighting *sighting,
                        const char **old_key)
{
    const struct json *arena = json_get(arenas, sighting->id);
    if (sighting->local)
        return arena != NULL ? TRUST_KNOWN : TRUST_NEW;
    *old_key = arena != NULL ? json_get_string(arena, "key", NULL)
                             : key_pinned_at(arenas, sighting->address);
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
    return json_add(parent, key, json_detach(parent, saved_file_section(parent, key)));
}

static void record_arena(struct json *root, const void *with)
{
    const struct sighting *sighting = with;
    struct json *arena = make_latest(saved_file_section(root, "arenas"), sighting->id);
    json_set(arena, "name", json_new_string(sighting->name));
    if (sighting->local)
        json_set(arena, "local", json_new_boolean(true));
    else
        json_set(arena, "address", json_new_string(sighting->address));
    /* A claim in plain text is as good as a first use, but never replaces a pin. */
    bool believed = sighting->local || json_get(arena, "key") == NULL;
    const char *key = sighting->key == NULL && believed ? sighting->claimed_key : sighting->key;
    if (key != NULL)
        json_set(arena, "key", json_new_string(key));
    if (sighting->key != NULL)
        json_set(arena, "hosts", json_new_string(sighting->hosts));
}

bool logins_remember_arena(const struct sighting *sighting, struct problem *problem)
{
    return change_file(record_arena, sighting, problem);
}

struct token_change {
    const char *arena, *name, *token;
};

static void record_token(struct json *root, const void *with)
{
    const struct token_change *change = with;
    struct json *arenas = saved_file_section(root, "arenas");
    struct json *logins = saved_file_section(saved_file_section(arenas, change->arena), "logins");
    json_free(json_detach(logins, logins_find(arenas, change->arena, change->name)));
    if (change->token != NULL)
        json_add_string(logins, change->name, change->token);
}

bool logins_set_token(const char *arena, const char *name, const char *token,
                      struct problem *problem)
{
    return change_file(record_token, &(struct token_change){arena, name, token}, problem);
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

const struct json *logins_find(const struct json *arenas, const char *arena, const char *name)
{
    const struct json *found = NULL;
    JSON_EACH (login, json_get(json_get(arenas, arena), "logins"))
        if (json_key(login) != NULL && (name == NULL || reads_the_same(json_key(login), name)))
            found = login;
    return found;
}
