/* Logs the bot in, making its account the first time. */
#pragma once

#include "client/bot/bot.h"
#include "client/bot/caller.h"

struct bot_account {
    struct caller *caller;
    const struct bot_settings *settings;
    char token[TOKEN_SIZE]; /* empty until the arena is known */
    bool password_is_new;   /* no account has it yet */
};

/* Makes the next request towards a login. False once there is one. */
bool bot_account_think(struct bot_account *account);
