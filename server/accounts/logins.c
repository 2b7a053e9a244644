/* Who is logged in where, and who has the seat. */
#include <stdlib.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "server/accounts/record.h"
#include "server/session/session.h"

static struct login *find_login(struct account *account, const struct session *session)
{
    struct login *login;
    LL_SEARCH_SCALAR(record_of(account)->logins, login, session, session);
    return login;
}

static void remove_login(struct accounts *accounts, struct account *account,
                         struct session *session)
{
    struct login *login = find_login(account, session);
    LL_DELETE(record_of(account)->logins, login);
    free(login);
    session_set_account(session, NULL);
    accounts_release(accounts, account);
}

static void empty_seat(struct accounts *accounts, struct account *account)
{
    account->seat = NULL;
    DL_DELETE2(accounts->seated, record_of(account), seated_prev, seated_next);
    accounts->seated_count--;
    for (size_t index = 0; index < accounts->observer_count; index++) {
        const struct account_observer *observer = &accounts->observers[index];
        if (observer->unseated)
            observer->unseated(observer->context, account);
    }
}

void accounts_log_out(struct accounts *accounts, struct session *session)
{
    struct account *account = session_account(session);
    if (!account)
        return;
    remove_login(accounts, account, session);
    if (account->seat == session)
        empty_seat(accounts, account);
}

static void take_seat(struct accounts *accounts, struct account *account, struct session *session)
{
    if (!account->seat) {
        DL_APPEND2(accounts->seated, record_of(account), seated_prev, seated_next);
        accounts->seated_count++;
    } else if (account->seat != session) {
        session_notify_text(account->seat, "session.superseded", "{}");
        remove_login(accounts, account, account->seat);
    }
    account->seat = session;
}

void accounts_log_in(struct accounts *accounts, struct account *account, struct session *session,
                     const struct secret_hash *token, bool takes_seat)
{
    if (takes_seat && session_account(session) == account)
        remove_login(accounts, account, session); /* a seat that stays is never seen empty */
    else
        accounts_log_out(accounts, session);
    struct login *login = memory_allocate(sizeof *login);
    login->session = session;
    login->token = *token;
    LL_PREPEND(record_of(account)->logins, login);
    accounts_hold(accounts, account);
    session_set_account(session, account);
    if (takes_seat)
        take_seat(accounts, account, session);
}

void accounts_announce_seat(struct accounts *accounts, struct account *account)
{
    for (size_t index = 0; index < accounts->observer_count; index++) {
        const struct account_observer *observer = &accounts->observers[index];
        if (observer->seated)
            observer->seated(observer->context, account);
    }
}

size_t accounts_dismiss(struct accounts *accounts, struct account *account,
                        const struct session *spared, const char *reason, const char *sentence)
{
    size_t count = 0;
    struct login *login;
    struct login *next;
    LL_FOREACH_SAFE (record_of(account)->logins, login, next) {
        struct session *session = login->session;
        if (session == spared)
            continue;
        session_dismiss(session, reason, sentence);
        accounts_log_out(accounts, session);
        count++;
    }
    return count;
}

static void note_revocation(struct accounts *accounts, struct account *account)
{
    accounts_hold(accounts, account);
    record_of(account)->revoked_during = accounts->lookups_begun;
    accounts_release(accounts, account);
}

const struct secret_hash *accounts_session_token(const struct session *session)
{
    return &find_login(session_account(session), session)->token;
}

void accounts_revoke_token(struct accounts *accounts, struct session *session)
{
    struct account *account = session_account(session);
    store_token_delete(accounts->services.store, accounts_session_token(session));
    note_revocation(accounts, account);
}

void accounts_revoke_other_tokens(struct accounts *accounts, struct account *account,
                                  const struct session *spared)
{
    const struct login *login = find_login(account, spared);
    store_tokens_delete(accounts->services.store, account->id, login ? &login->token : NULL);
    note_revocation(accounts, account);
}

struct account *accounts_next_seated(struct accounts *accounts, const struct account *previous)
{
    struct account_record *next =
        previous ? ((const struct account_record *)previous)->seated_next : accounts->seated;
    return next ? &next->account : NULL;
}

size_t accounts_count_seated(const struct accounts *accounts)
{
    return accounts->seated_count;
}
