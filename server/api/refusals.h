/* Why the gate, and the account and admin methods, refuse a request. */
#pragma once

#include <stdint.h>

#include "server/api/call.h"

// clang-format off
#define API_REFUSALS(X) \
    X(PARSE_ERROR, "parse_error", "That line is not valid JSON.") \
    X(INVALID_REQUEST, "invalid_request", "That is not a JSON-RPC 2.0 request.") \
    X(BATCH_TOO_LARGE, "batch_too_large", "A batch holds at most 64 requests.") \
    X(LINE_TOO_LONG, "line_too_long", "A line is at most 64 KiB long.") \
    X(METHOD_NOT_FOUND, "method_not_found", "There is no such method.") \
    X(INVALID_PARAMS, "invalid_params", "A parameter is missing, unknown or wrong.") \
    X(NOT_LOGGED_IN, "not_logged_in", "Log in or create an account first.") \
    X(FORBIDDEN, "forbidden", "Your role on this server does not allow that.") \
    X(RATE_LIMITED, "rate_limited", "That is too much at once.") \
    X(STORAGE_UNAVAILABLE, "storage_unavailable", "The server cannot use its storage just now. Nothing was changed.") \
    X(KEY_REUSED, "key_reused", "That key was already used with another method.") \
    X(TLS_REQUIRED, "tls_required", "This server takes plain text from its own computer only. Connect with TLS.") \
    X(NEEDS_ENCRYPTION, "needs_encryption", "This connection can be overheard, so it takes no password. Use an invitation or a login code.") \
    X(PLAY_ONLY, "play_only", "This login was made without encryption, so it can only play, and only on this network. The host can give you a login code for an encrypted connection.") \
    X(PROTOCOL_MISMATCH, "protocol_mismatch", "The client and the server speak different protocols.") \
    X(INVALID_NAME, "invalid_name", "That cannot be a name.") \
    X(NAME_TAKEN, "name_taken", "Someone on this server has that name already.") \
    X(TOKEN_TAKEN, "token_taken", "That token belongs to another account. Bring a new one.") \
    X(JOIN_PASSWORD_REQUIRED, "join_password_required", "This server asks newcomers for its join password.") \
    X(WRONG_JOIN_PASSWORD, "wrong_join_password", "That is not this server's join password.") \
    X(INVITE_REQUIRED, "invite_required", "This arena is private. Ask its host for the join command, or an invitation.") \
    X(WRONG_INVITE, "wrong_invite", "That invitation is unknown, used up or out of date.") \
    X(SERVER_FULL, "server_full", "The server has all the players it takes. Try again later.") \
    X(SERVER_BUSY, "server_busy", "The server is checking too many passwords. Try again in a moment.") \
    X(BANNED, "banned", "You are banned from this server.") \
    X(UNKNOWN_PLAYER, "unknown_player", "Nobody on this server has that name.") \
    X(UNKNOWN_TOKEN, "unknown_token", "That token is not valid here. Log in with a name and password.") \
    X(WRONG_PASSWORD, "wrong_password", "That password is wrong.") \
    X(NO_PASSWORD, "no_password", "That account has no password. Use a login code from where it is logged in, or ask the host to reset it.") \
    X(WRONG_LOGIN_CODE, "wrong_login_code", "That login code is wrong, used or out of date.") \
    X(PASSWORD_REQUIRED, "password_required", "Give the account's present password too.") \
    X(IN_BATTLE, "in_battle", "Finish the battle first.") \
    X(WRONG_SECRET, "wrong_secret", "That is not the secret in this server's endpoint file.") \
    X(CANNOT_LISTEN, "cannot_listen", "The server cannot listen on that address.") \
    X(PLAYER_OFFLINE, "player_offline", "That player is not online.") \
    X(NOT_BANNED, "not_banned", "There is no such ban.") \
    X(CLOCK_NOT_MANUAL, "clock_not_manual", "The server was not started with --manual-clock.") \
    X(RELOAD_FAILED, "reload_failed", "Something has faults, so the server keeps its old version of that.")
// clang-format on

enum api_refusal {
#define X(name, word, sentence) API_REFUSAL_##name,
    API_REFUSALS(X)
#undef X
};

const char *api_refusal_word(enum api_refusal refusal);
const char *api_refusal_sentence(enum api_refusal refusal);

/* Answers the call with the refusal's own sentence. */
void api_refuse(struct call *call, enum api_refusal refusal);

/* Answers it with a more exact one. */
void api_refuse_saying(struct call *call, enum api_refusal refusal, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Answers it with `rate_limited`, saying when to try again. */
void api_refuse_for_now(struct call *call, int64_t retry_after_ms);
