/*
 * A named bot keeps its tokens in bots.json, apart from the player's own logins, so that it comes
 * back to the same account in its next run. It chooses a token itself and saves it before use, and
 * account.create with a known name and token just logs in, so a lost reply strands nothing.
 */
#include "client/bot/account.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/platform/native/saved_file.h"
#include "common/base/files.h"
#include "common/base/memory.h"

enum {
    MADE_UP_NAME_DIGITS = 8
};

struct token_entry {
    const char *by_key;
    const char *by_address; /* NULL unless an authority vouches for the address */
    const char *name;
    char *token; /* a new one going in; the one that is kept coming out */
};

static void keep_token(struct json *root, const void *with)
{
    const struct token_entry *entry = with;
    struct json *arenas = json_section(root, "arenas");
    const char *token = json_get_string(json_get(arenas, entry->by_key), entry->name, NULL);
    if (token == NULL && entry->by_address != NULL)
        token = json_get_string(json_get(arenas, entry->by_address), entry->name, NULL);
    if (token != NULL && token[0] != '\0' && strlen(token) < TOKEN_SIZE)
        snprintf(entry->token, TOKEN_SIZE, "%s", token);
    json_set(json_section(arenas, entry->by_key), entry->name, json_new_string(entry->token));
    if (entry->by_address != NULL) {
        json_set(json_section(arenas, entry->by_address), entry->name,
                 json_new_string(entry->token));
    }
}

/* Any server can claim an id, so tokens are filed under the id together with what proves it: the
 * key, and also an address that an authority vouches for, which outlasts a renewed key. */
static void recall_token(struct bot_account *account)
{
    const struct link *link = account->caller->link;
    const char *key = link_server_key(link);
    char *by_key = memory_format("%s/%s", link_arena(link), key ? key : "plain");
    char *by_address = link_server_verified(link)
                           ? memory_format("%s/at %s", link_arena(link), link_address(link))
                           : NULL;
    char *name = text_fold(account->settings->name);
    char *folder = user_folder_path(USER_FOLDER_DATA, NULL);
    char *path = user_folder_path(USER_FOLDER_DATA, "bots.json");
    struct problem problem = {"there is no home folder"};
    struct token_entry entry = {by_key, by_address, name, account->token};
    if (!path || !folder_create(folder, &problem) ||
        !saved_file_change(path, keep_token, &entry, &problem))
        fprintf(stderr, "golemist-bot: this login will not be remembered: %s\n", problem.text);
    free(path);
    free(folder);
    free(name);
    free(by_address);
    free(by_key);
}

static bool on_create_refused(void *context, const char *reason)
{
    const struct bot_account *account = context;
    if (strcmp(reason, "name_taken") == 0)
        caller_fail(account->caller, "That name is taken. Give its --password, or another --name.");
    return false;
}

static bool on_login_refused(void *context, const char *reason)
{
    struct bot_account *account = context;
    account->password_is_new =
        strcmp(reason, "unknown_player") == 0 || strcmp(reason, "no_password") == 0;
    return account->password_is_new;
}

static void add_if_given(struct json *params, const char *key, const char *text)
{
    if (text)
        json_add_string(params, key, text);
}

static bool create(struct bot_account *account)
{
    static const struct caller_handler handler = {.refused = on_create_refused};
    const struct bot_settings *settings = account->settings;
    if (account->token[0] == '\0') {
        link_make_token(account->caller->link, account->token);
        if (settings->name)
            recall_token(account);
    }
    /* Made from the token, so that it stays the same if the request must be sent again. */
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(digest, (const unsigned char *)account->token, strlen(account->token));
    char made_up[sizeof "bot-" + MADE_UP_NAME_DIGITS] = "bot-";
    sodium_bin2hex(made_up + strlen(made_up), MADE_UP_NAME_DIGITS + 1, digest,
                   MADE_UP_NAME_DIGITS / 2);

    struct json *params = json_new_object();
    json_add_string(params, "name", settings->name ? settings->name : made_up);
    json_add_string(params, "token", account->token);
    add_if_given(params, "password", settings->password);
    add_if_given(params, "join_password", settings->join_password);
    add_if_given(params, "invite", settings->invite);
    return caller_send(account->caller, "account.create", params, &handler, account);
}

bool bot_account_think(struct bot_account *account)
{
    static const struct caller_handler handler = {.refused = on_login_refused};
    const struct bot_settings *settings = account->settings;
    if (link_login(account->caller->link))
        return false;
    if (!settings->name || !settings->password || account->password_is_new)
        return create(account);
    struct json *params = json_new_object();
    json_add_string(params, "name", settings->name);
    json_add_string(params, "password", settings->password);
    return caller_send(account->caller, "account.login", params, &handler, account);
}
